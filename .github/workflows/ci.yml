name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npx -y pnpm@12.30.1 typecheck
      - run: npx -y pnpm@12.30.1 lint

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      # The runners have Chrome, so the tests of the page must not be skipped.
      REQUIRE_BROWSER: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: npx -y pnpm@12.30.1 test

  git-install:
    strategy:
      fail-fast: false
      matrix:
        npm: [11, 12]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm install --global npm@${{ matrix.npm }}
      - name: Install from the git URL, and search
        working-directory: ${{ runner.temp }}
        run: |
          npm install --allow-git=all "git+file://$GITHUB_WORKSPACE"
          npx --no -- neurospec search stemming --root "$GITHUB_WORKSPACE"
