appId: app.dogger.desktop
icon: assets/icons/dogger.png
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: release
publish: null

# A deb must name a home page and a maintainer. Dogger has neither, and .invalid is reserved for
# names that lead nowhere. The workflow puts its repository in as the home page.
extraMetadata:
  homepage: https://dogger.invalid/

# better-sqlite3 13 ships Node-API binaries, which Electron loads as they are.
npmRebuild: false

files:
  - dist/host/**
  - dist/page/**
  - dist/worker/**
  - assets/icons/dogger.png
  - '!**/node_modules/better-sqlite3/{build,deps,src}/**'
  # Everything else is bundled, or serves only Node 20's SQLite.
  - '!**/node_modules/!(better-sqlite3)/**'
asarUnpack:
  # A worker loads it too, and cannot see into the archive.
  - node_modules/better-sqlite3/**
  - dist/worker/**

fileAssociations:
  ext: dogger
  name: Dogger campaign
  description: Dogger campaign
  mimeType: application/x-dogger
  rank: Owner

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # The window has no cookies, and this would only have the system ask for the player's keychain.
  enableCookieEncryption: false
  # Flipping a fuse spoils Electron's signature, without which Apple silicon runs nothing. This mends
  # it even where electron-builder skips signing, as it does for a pull request.
  resetAdHocDarwinSignature: true

# Each system leaves out the others' SQLite. A list of nothing but exclusions would take in the whole
# project, so each also names the licence.
win:
  target: { target: nsis, arch: x64 }
  files: [LICENSE, '!**/better-sqlite3/prebuilds/!(win32-${arch}.node)']
mac:
  target: { target: dmg, arch: [arm64, x64] }
  files: [LICENSE, '!**/better-sqlite3/prebuilds/!(darwin-${arch}.node)']
  category: public.app-category.strategy-games
  # Signed ad hoc. The hardened runtime serves notarising, and would refuse libraries signed so.
  identity: '-'
  hardenedRuntime: false
  extendInfo:
    NSDocumentsFolderUsageDescription: Dogger keeps your campaigns in Documents.
linux:
  target: [AppImage, deb]
  files: [LICENSE, '!**/better-sqlite3/prebuilds/!(linux-${arch}.node)']
  # A PNG would be installed at its one size, 1,024 pixels, at which no desktop looks.
  icon: assets/icons/dogger.svg
  category: Game;StrategyGame
  synopsis: Solo naval campaigns
  maintainer: The Dogger authors <nobody@dogger.invalid>
  syncDesktopName: true

# For one user, with no administrator's password. The folder cannot be chosen: uninstalling deletes it
# whole, so it must never be one that holds campaigns.
nsis:
  oneClick: true
  perMachine: false
  deleteAppDataOnUninstall: false
appImage:
  # In place of --no-sandbox. The launcher adds that by itself where the system allows no sandbox.
  executableArgs: []
