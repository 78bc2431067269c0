# This workflow has been linted but never run. See docs/building.md.
name: Build
on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test
      - run: scripts/test-linux-archive
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/

  windows-build:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 120
    env:
      XDG_CACHE_HOME: /var/cache
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: /var/cache/tilewright/windows/prefix
          key: windows-${{ hashFiles('scripts/windows-libraries.sh', 'scripts/build-lua', 'cmake/mingw.cmake') }}
      - run: scripts/test-windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/packages/
      - uses: actions/upload-artifact@v4
        with:
          name: windows-tests
          path: build/windows/portable-tests/
          retention-days: 3

  windows-test:
    needs: windows-build
    runs-on: windows-2022
    timeout-minutes: 30
    env:
      TILEWRIGHT_SOURCE_DIR: ${{ github.workspace }}
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: windows*
          path: build
      - run: build/windows-tests/core_tests.exe
      - run: build/windows-tests/app_tests.exe editor/window/journey
      - name: Install, and check the samples
        shell: pwsh
        run: |
          Start-Process (Get-Item build/windows/*-setup.exe) /S -Wait
          & "$env:LOCALAPPDATA/Programs/Tilewright/tilewright.com" check resources\samples\snakepp --solve

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package-macos
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages/
