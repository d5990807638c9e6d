# An archive for each system. The script fails unless its program reproduces the example report there.
name: Release archives

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup toolchain install 1.95.0 --profile minimal --no-self-update
      - run: python scripts/release.py
        env:
          RUSTUP_TOOLCHAIN: 1.95.0
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: target/dist/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --notes "See CHANGELOG.md." dist/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
