name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    # Stable and Insiders change without a commit here.
    - cron: "17 4 * * 1"

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  checks:
    name: Lint, all tests and the version matrices
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: ~/.cache/cathode
          key: runtimes-${{ hashFiles('scripts/lib/conda.sh') }}
      - name: Allow the sandbox of an unpacked Electron
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Test, on the Xvfb that Cathode starts
        run: .ci/run
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: reports
          path: |
            */target/cathode*/
            */target/allure-results/
            */target/surefire-reports/

  desktop:
    name: VS Code ${{ matrix.vscode }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
        vscode: [stable, insiders]
    env:
      CATHODE_VSCODE_VERSION: ${{ matrix.vscode }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Install Xvfb, libraries and fonts, and allow the sandbox
        if: runner.os == 'Linux'
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          scripts/setup
      - name: Test on downloaded runtimes
        run: >-
          mvn --batch-mode --no-transfer-progress test --fail-at-end
          --projects sample-tests --also-make '-Dtest=dev/cathode/vscode/**/*Test,ExtensionTest,LogisticsTest,TodoTest'
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: reports-${{ matrix.os }}-${{ matrix.vscode }}
          path: |
            */target/cathode/
            */target/allure-results/
            */target/surefire-reports/

  shards:
    name: Samples, shard ${{ matrix.shard }} of ${{ strategy.job-total }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      CATHODE_SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Install Xvfb, libraries and fonts, and allow the sandbox
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          scripts/setup
      - name: Test this shard
        run: >-
          mvn --batch-mode --no-transfer-progress test
          --projects sample-tests --also-make '-Dtest=dev/cathode/samples/*Test'
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: sample-tests/target/cathode/

  merge:
    name: One report from the shards
    needs: shards
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - name: Merge, and fail if a test failed or a shard is missing
        run: scripts/cathode merge shards --into merged
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: reports-merged
          path: merged/
