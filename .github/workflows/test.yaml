name: Test
on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 5 * * 1" # weekly, to catch a dependency's broken release
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15" # as on a newcomer's machine; uv fetches 3.14 for the tests
      - uses: mamba-org/setup-micromamba@v3
      - run: bash .ci/run
