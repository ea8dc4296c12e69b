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
