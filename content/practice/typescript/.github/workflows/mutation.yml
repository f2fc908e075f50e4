name: Mutation
on:
  pull_request:
    paths: ['src/**.ts', '!**.test.ts']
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
      - run: npm ci
      - run: |
          git -c core.quotePath=false diff --name-only \
            --merge-base "$BASE" -- 'src/*.ts' ':!*.test.ts' |
            tr '[]' '??' > changed.txt
          npx stryker run --mutate "$(paste -sd, changed.txt)"
      - run: >
          node teste-verde.mjs escapes reports/mutation/mutation.json
          --since "$BASE" --max-escapes 0
          --markdown >> "$GITHUB_STEP_SUMMARY"
