name: Set up
description: Installs pnpm, Node and the workspace's dependencies.
inputs:
  node-version:
    description: The version of Node.
    default: "22"
runs:
  using: composite
  steps:
    - uses: pnpm/action-setup@v6
    - uses: actions/setup-node@v6
      with:
        node-version: ${{ inputs.node-version }}
        cache: pnpm
    - run: pnpm install --frozen-lockfile
      shell: bash
