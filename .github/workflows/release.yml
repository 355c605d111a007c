name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: rustup update stable && rustup default stable && rustup target add wasm32-unknown-unknown
      - run: cargo install --locked cargo-about --features cli
      - run: packaging/page
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: dist/kzdem.html
          if-no-files-found: error

  build:
    needs: page
    strategy:
      matrix:
        include:
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup default stable && rustup target add "$TARGET"
      - run: rustup component add llvm-tools
      - run: cargo install --locked cargo-about --features cli
      - run: packaging/build "$TARGET"
      - name: Chart a demo
        run: '"target/$TARGET/dist/kzdem" chart fixtures/slide_lj.dem'
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: dist
      - run: packaging/pack "$TARGET"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: |
            target/packed/*.zip
            target/packed/*.tar.gz
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum kzdem-* kzdem.html > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "kzdem $GITHUB_REF_NAME" --notes "See CHANGELOG.md." kzdem-* kzdem.html SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
