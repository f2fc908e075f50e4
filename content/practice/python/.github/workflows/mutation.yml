name: Mutation
on: pull_request
permissions:
  contents: read
jobs:
  escapes:
    runs-on: ubuntu-latest
    env:
      BASE: origin/${{ github.base_ref }}
    steps:
      - uses: actions/checkout@v5
        with: { fetch-depth: 0 }
      - uses: actions/setup-python@v5
        with: { python-version: '3.12' }
      - name: Measure the base
        run: |
          git switch --detach "$(git merge-base "$BASE" HEAD)"
          pip install -r requirements.txt
          rm -rf mutants mutants-base
          mutmut run
          mv mutants mutants-base
      - name: Measure the pull request
        run: |
          git switch --detach "$GITHUB_SHA"
          pip install -r requirements.txt
          rm -rf mutants
          mutmut run
      - name: Fail on a regression, a new escape or unmeasured code
        run: >
          node teste-verde.mjs changes mutants-base mutants
          --since "$BASE" --markdown >> "$GITHUB_STEP_SUMMARY"
