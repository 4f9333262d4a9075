# Lints, and tests on the three systems. A tag such as v1.1.0 also gets a release with a binary for each.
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
  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      # A fixed version, so that a lint that is new in Rust cannot hold up a release.
      - run: rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt && rustup default 1.95.0
      - run: bash .ci/lint
      - name: Check the page, and that its bundle is fresh
        run: bash .ci/page

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: rustup update --no-self-update stable
      # macOS allows 256 open files, and some tests connect more clients than that.
      - run: |
          if [ "$RUNNER_OS" != Windows ]; then ulimit -n 10240; fi
          cargo test --locked --no-fail-fast

  build:
    if: github.ref_type == 'tag'
    needs: [lint, test]
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, name: linux-x86_64 }
          - { os: macos-latest, target: aarch64-apple-darwin, name: macos-arm64 }
          - { os: macos-latest, target: x86_64-apple-darwin, name: macos-x86_64 }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      TARGET: ${{ matrix.target }}
      ARCHIVE: sadari-${{ github.ref_name }}-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update --no-self-update stable && rustup target add "$TARGET"
      - name: Build and use the static binary
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -q && sudo apt-get install -qy netcat-openbsd
          bash .ci/static build --locked --release
          bash .ci/use "target/$TARGET/release/sadari"
      - name: Build
        if: runner.os != 'Linux'
        env:
          # So that Windows needs no Visual C++ runtime.
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
        run: cargo build --locked --release --target "$TARGET"
      - name: Pack
        run: |
          mkdir "$ARCHIVE" archives
          cp -R LICENSE README.md config docs "$ARCHIVE"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/sadari.exe" "$ARCHIVE"
            7z a "archives/$ARCHIVE.zip" "$ARCHIVE"
          else
            cp "target/$TARGET/release/sadari" "$ARCHIVE"
            tar -czf "archives/$ARCHIVE.tar.gz" "$ARCHIVE"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: archives/*
          if-no-files-found: error

  release:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          sha256sum sadari-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes sadari-* SHA256SUMS
