name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write

env:
  TURBO_TELEMETRY_DISABLED: "1"

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/set-up
      # The runner is not root, so the tests cannot install it. It has Chrome already.
      - run: sudo apt-get update && sudo apt-get install --yes redis-server
      # With changesets waiting, this opens a pull request that sets the versions. Merging publishes.
      - uses: changesets/action@v1
        with:
          publish: pnpm release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
