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
    # On Ubuntu, the chromium that .ci/run installs would be a snap.
    container: node:20-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      # The package tests install from this checkout, which belongs to another user than the container's.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
