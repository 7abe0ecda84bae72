name: Packages

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  package:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        # Each Mac builds its own dmg, so that both are launched on the processor that they are for.
        include:
          - { system: windows, runner: windows-2025, targets: --win }
          - { system: macos-arm64, runner: macos-15, targets: --mac dmg --arm64 }
          - { system: macos-x64, runner: macos-15-intel, targets: --mac dmg --x64 }
          - { system: linux, runner: ubuntu-24.04, targets: --linux }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm

      - name: Build
        run: >-
          npm run dist -- ${{ matrix.targets }} --publish never
          "-c.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        env:
          # The signature is ad hoc, so there is no secret to keep from a pull request.
          CSC_FOR_PULL_REQUEST: 'true'

      - uses: actions/upload-artifact@v6
        with:
          name: dogger-${{ matrix.system }}
          path: |
            release/Dogger-*.exe
            release/Dogger-*.dmg
            release/Dogger-*.AppImage
            release/Dogger-*.deb
          if-no-files-found: error
          compression-level: 0

      - name: Install, launch and play
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item release/Dogger-*.exe).FullName -ArgumentList '/S' -Wait
          $opener = (Get-Item 'HKCU:\Software\Classes\Dogger campaign\shell\open\command').GetValue('')
          if ($opener -notmatch 'Dogger\.exe') { throw "Campaigns are opened by '$opener'." }
          $env:DOGGER_APP = "$env:LOCALAPPDATA\Programs\dogger\Dogger.exe"
          node scripts/test.js smoke

      - name: Install, launch and play
        if: runner.os == 'macOS'
        run: |
          hdiutil attach release/Dogger-*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/dmg"
          ditto "$RUNNER_TEMP/dmg/Dogger.app" /Applications/Dogger.app
          codesign --verify --deep --strict /Applications/Dogger.app
          DOGGER_APP=/Applications/Dogger.app/Contents/MacOS/Dogger npm test -- smoke

      # Ubuntu lets a program have a sandbox only if it has an AppArmor profile. The deb installs one,
      # so it is launched as a player would have it, without --no-sandbox.
      - name: Install, launch and play the deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb libfuse2t64 shared-mime-info ./release/Dogger-*.deb
          grep 'application/x-dogger:\*\.dogger' /usr/share/mime/globs2
          DOGGER_APP=/usr/bin/dogger xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' npm test -- smoke

      - name: Launch and play the AppImage
        if: runner.os == 'Linux'
        run: |
          DOGGER_APP=$(echo release/Dogger-*.AppImage)
          export DOGGER_APP
          xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' npm test -- smoke

      - name: Keep the picture of the window
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: smoke-${{ matrix.system }}
          path: test-results
          if-no-files-found: ignore
