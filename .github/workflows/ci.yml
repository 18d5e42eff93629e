name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  command:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update --no-self-update stable
      - if: matrix.os == 'ubuntu-latest'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - if: matrix.os == 'ubuntu-latest'
        run: .ci/toolchains
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: cargo test --locked
      - run: node notices/crates.mjs
      # On Linux it builds in a container with an old C library, so the binary runs on any distribution.
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out dist --target-dir target/wheel
          manylinux: 2_28
      - name: Try the wheel, and take the stand-alone binary from it
        run: |
          pipx install dist/*.whl
          teenshark check tests/programs/shark.py
          mkdir alone
          python -m zipfile -e dist/*.whl unpacked
          install unpacked/*.data/scripts/* alone
          cp README.md README.ko.md LICENSE-* alone
          tar -czf "teenshark-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C alone .
          cp dist/*.whl .
      - uses: actions/upload-artifact@v7
        with:
          name: command-${{ matrix.os }}
          path: teenshark-*

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update --no-self-update stable && rustup target add wasm32-unknown-unknown
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: npm --prefix web run build
      - run: npm --prefix web test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist

  pages:
    if: github.ref == 'refs/heads/main'
    needs: site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    concurrency: pages
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: command
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: command-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" teenshark-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
