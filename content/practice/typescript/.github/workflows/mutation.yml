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
      - uses: actions/setup-node@v5
        with: { node-version: 24 }
      - name: Measure the base
        run: |
          git switch --detach "$(git merge-base "$BASE" HEAD)"
          npm ci
          rm -rf reports/mutation base.json
          npx stryker run
          mv reports/mutation/mutation.json base.json
      - name: Measure the pull request
        run: |
          git switch --detach "$GITHUB_SHA"
          npm ci
          rm -rf reports/mutation
          npx stryker run
      - name: Fail on a regression, a new escape or unmeasured code
        run: >
          node teste-verde.mjs changes base.json reports/mutation/mutation.json
          --since "$BASE" --markdown >> "$GITHUB_STEP_SUMMARY"
