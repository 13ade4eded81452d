name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  run:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        include:
          - { node: 20, npm: 11 }
          - { node: 24, npm: 12 }
    # Ubuntu has no package of the Chromium that .ci/run installs.
    container: node:${{ matrix.node }}-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      # The package tests install from this checkout, which belongs to another user than the container's.
      - run: git config --global --add safe.directory '*'
      - run: npm install --global npm@${{ matrix.npm }}
      - run: .ci/run
