# Builds and plays every package. A tag such as v0.1.0 also puts them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  debian:
    runs-on: ubuntu-latest
    # The system that builds the Linux packages is the oldest on which they are sure to run.
    container: debian:12
    timeout-minutes: 120
    env:
      HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
    steps:
      - name: Install Git and Rust
        shell: bash
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates curl git
          git config --global --add safe.directory '*'
          curl --proto '=https' -sSf https://sh.rustup.rs |
            sh -s -- -y --profile minimal --default-toolchain "$RUSTUP_TOOLCHAIN"
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v5
      - run: scripts/package
      - run: scripts/test-packages
      - uses: actions/upload-artifact@v7
        with:
          name: debian
          path: dist/*
          if-no-files-found: error

  web:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/package web
      - uses: actions/upload-artifact@v7
        with:
          name: web
          path: dist/*.zip
          if-no-files-found: error

  macos:
    strategy:
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/package macos
      - run: scripts/test-packages macos
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [debian, web, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Check that the tag is the packages' version
        run: test -f "explo-ducks-${GITHUB_REF_NAME#v}-windows-x86_64.zip"
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum explo-ducks* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes explo-ducks* SHA256SUMS
