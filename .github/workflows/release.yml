name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  notices:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update
      - run: cargo install --locked --debug cargo-bundle-licenses@5.0.0
      - run: .ci/release-notices notices
      - uses: actions/upload-artifact@v7
        with:
          name: notices
          path: notices

  build:
    needs: notices
    strategy:
      matrix:
        include:
          # Linked statically, so that it runs on any distribution.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      # Else it needs VCRUNTIME140.dll, which Windows does not come with.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update && rustup target add "$TARGET"
      - run: cargo install --locked --path . --target "$TARGET" --root built
      - uses: actions/download-artifact@v7
        with:
          name: notices
          path: built/bin/third-party-licences
      - run: |
          mkdir dist
          cp README.md LICENSE-* built/bin/
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/frog-jump-$TARGET.zip" ./built/bin/*
          else
            tar -czf "dist/frog-jump-$TARGET.tar.gz" -C built/bin .
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.target }}
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          pattern: archive-*
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/* frog-jump.html
        env:
          GH_TOKEN: ${{ github.token }}
