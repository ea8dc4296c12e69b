# Paths start from the project's folder. scripts/package.js runs this.
appId: app.quartermaster.desktop
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: packaging
icon: resources/icons/1024.png
publish: null

files:
  - out
  - resources/icons/256.png
  - '!out/**/.*'
  # SQLite comes prebuilt, so it needs neither its sources nor another system's binary.
  - '!node_modules/node-addon-api'
  - '!node_modules/better-sqlite3/{deps,src}'
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}).node'
npmRebuild: false
asarUnpack: '**/*.node'
extraResources:
  - LICENSE
  - THIRD-PARTY-NOTICES.md

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  # Apple silicon runs nothing whose signature the fuses have broken.
  resetAdHocDarwinSignature: true

# Linux has its own, in linux/.
fileAssociations:
  - ext: campaign
    name: Quartermaster campaign
    role: Editor

linux:
  target: dir
  executableName: quartermaster-app
  extraFiles:
    - from: packaging/linux/quartermaster
      to: quartermaster

mac:
  minimumSystemVersion: '13.0'
  # Elsewhere Chromium's notices lie beside the program. On macOS they would be left outside the app.
  extraResources:
    - from: node_modules/electron/dist/LICENSES.chromium.html
      to: LICENSES.chromium.html
  category: public.app-category.role-playing-games
  target:
    - target: dmg
      arch: [arm64, x64]

win:
  target: nsis

nsis:
  oneClick: false
  # electron-builder registers file types only in an installation for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true
