name: Mutation
on:
  pull_request:
    paths: ['parking/**.py']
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
      - run: pip install -r requirements.txt
      # mutmut also fails when the files have no mutants,
      # so the last step decides.
      - run: |
          git -c core.quotePath=false diff --name-only \
            --merge-base "$BASE" -- 'parking/*.py' |
            sed 's|^src/||; s|/__init__||; s|\.py$|.x*|; s|/|.|g' |
            xargs mutmut run || true
      - run: >
          node teste-verde.mjs escapes mutants
          --since "$BASE" --max-escapes 0
          --markdown >> "$GITHUB_STEP_SUMMARY"
