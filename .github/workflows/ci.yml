name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: Put Chrome on the PATH
        if: runner.os != 'Linux'
        run: |
          echo '/Applications/Google Chrome.app/Contents/MacOS' >> "$GITHUB_PATH"
          printf '%s\n' 'C:\Program Files\Google\Chrome\Application' >> "$GITHUB_PATH"
      - run: rustup update --no-self-update stable
      - run: cargo test --locked
      - name: Build the binary
        if: github.ref_type == 'tag'
        run: |
          cargo install --locked --path . --root dist
          cp README.md README.ko.md LICENSE-* dist/bin
          tar -czf "teenshark-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C dist/bin .
      - uses: actions/upload-artifact@v4
        if: github.ref_type == 'tag'
        with:
          name: ${{ matrix.os }}
          path: teenshark-*.tar.gz

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" teenshark-*.tar.gz --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
