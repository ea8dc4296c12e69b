// The import boundaries of docs/architecture.md.
const main = (...folders) => `^src/main/(${folders.join('|')})/`

/** Within src/, files at `from` may import only from the folders given, and from shared/. */
const only = (name, from, ...allowed) => ({
  name,
  severity: 'error',
  from: { path: from },
  to: { path: '^src/', pathNot: [from, '^src/shared/', ...allowed] },
})

const never = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to })

module.exports = {
  forbidden: [
    only('shared-stands-alone', '^src/shared/'),
    only('renderer-sees-only-the-contract', '^src/renderer/'),
    only('preload-sees-only-the-contract', '^src/preload/'),
    only('rules-point-inwards', main('rules')),
    only('system-knows-no-campaign', main('system')),
    only('views-read-only-rules', main('views'), main('rules')),
    only('campaign-knows-no-feature', main('campaign'), main('rules', 'system')),
    never('features-know-no-front-end', main('exchange', 'printing', 'worker'), { path: main('desktop', 'cli') }),
    never('cli-knows-no-window', main('cli'), { path: main('desktop') }),
    never('window-knows-no-cli', main('desktop'), { path: main('cli') }),
    never('pure-code-has-no-node', ['^src/(shared|renderer)/', main('rules', 'views')], { dependencyTypes: ['core'] }),
    never('pure-code-has-no-platform', ['^src/(shared|renderer)/', main('rules', 'views')], {
      path: 'node_modules/(electron|better-sqlite3)/',
    }),
    never('renderer-loads-no-schema', '^src/renderer/', {
      path: '^src/shared/schema/',
      dependencyTypesNot: ['type-only'],
    }),
    never('no-cycles', '^src/', { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
}
