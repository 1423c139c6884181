name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write
  # For npm's trusted publishing, which needs no stored token and adds provenance.
  id-token: write

env:
  TURBO_TELEMETRY_DISABLED: "1"

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
        with:
          node-version: "24"
      # pnpm 10 hands the upload to npm, and trusted publishing needs this version of it.
      - run: npm install --global "npm@^11.5.1"
      # The runner is not root, so the tests cannot install it. It has Chrome already.
      - run: sudo apt-get update && sudo apt-get install --yes redis-server
      # With changesets waiting, this opens a pull request that sets the versions. Merging publishes.
      - uses: changesets/action@v1
        with:
          publish: pnpm release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
