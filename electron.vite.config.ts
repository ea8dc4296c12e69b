import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { resolve } from 'node:path'
import { build, type Plugin, type Rolldown, type UserConfig } from 'vite'

export const alias = {
  '@shared': resolve('src/shared'),
  '@main': resolve('src/main'),
  '@renderer': resolve('src/renderer'),
}

// CommonJS starts faster in the main process, and is the only form that a sandboxed preload can take.
const output = {
  format: 'cjs',
  comments: { jsdoc: false, annotation: false },
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
} as const

// What each bundle took from other packages, for scripts/notices.js.
const license = { fileName: '.licenses.json' }

/** Fontsource offers every font as .woff too, which Chromium would never load. */
const woff2Only = {
  postcssPlugin: 'woff2-only',
  Once(sheet: { walkDecls(property: string, visit: (declaration: { value: string }) => void): void }): void {
    sheet.walkDecls('src', (source) => {
      source.value = source.value.replace(/, url\([^)]+\) format\('woff'\)/, '')
    })
  },
}

const page = {
  resolve: { alias },
  css: { postcss: { plugins: [woff2Only] } },
  define: { __VUE_OPTIONS_API__: false, __INTLIFY_PROD_DEVTOOLS__: false },
} satisfies UserConfig

/** The players' page is a build of its own, so that it suits older phones and nothing of the GM's is served to them. */
const playerPage: Plugin = {
  name: 'player-page',
  apply: 'build',
  async writeBundle() {
    await build({
      ...page,
      configFile: false,
      logLevel: this.environment.config.logLevel,
      root: resolve('src/renderer/player'),
      plugins: [vue()],
      build: {
        license,
        outDir: resolve('out/player'),
        emptyOutDir: true,
        target: ['safari16', 'ios16', 'chrome110', 'firefox115'],
        assetsInlineLimit: 0,
        cssCodeSplit: false,
      },
    })
  },
}

/**
 * Each file costs the window a request, so all that it starts with goes into two: its own code, and what it shares with
 * the printed page. Neither holds a page's entry or the window's own style sheet, which the other page must never load.
 */
const startingCode: Rolldown.CodeSplittingGroup = {
  debugName: 'start',
  tags: ['$initial'],
  test: (id) => !/(\.html|main\.ts|window\.css)$/.test(id),
  includeDependenciesRecursively: false,
  name(id, modules) {
    const importers = new Set([id])
    for (const each of importers) modules.getModuleInfo(each)?.importers.forEach((importer) => importers.add(importer))
    const isIn = (page: string): boolean => [...importers].some((each) => each.endsWith(`/${page}.html`))
    if (!isIn('index')) return null
    return isIn('paper') ? 'common' : 'window'
  },
}

/** With this comment before all else, V8 compiles the whole of a page's starting code at once, and caches all of it. */
const compileHints: Plugin = {
  name: 'compile-hints',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && ['common', 'window', 'paper'].includes(file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
      }
    },
  },
}

export default defineConfig({
  main: {
    resolve: { alias },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      license,
      rolldownOptions: {
        input: { index: 'src/main/index.ts', thread: 'src/main/thread.ts' },
        // Functions keep their names, so that the log's stack traces can be read.
        output: { ...output, minify: { mangle: { keepNames: true } } },
      },
    },
  },
  preload: { resolve: { alias }, build: { license, rolldownOptions: { output } } },
  renderer: {
    ...page,
    plugins: [vue(), compileHints, playerPage],
    build: {
      license,
      minify: true,
      // Links to a screen's many small files would take the page longer to make than they save.
      modulePreload: { resolveDependencies: (_, files, { hostType }) => (hostType === 'html' ? files : []) },
      // The PDF viewer is large, and loads only with the Print screen.
      chunkSizeWarningLimit: 1000,
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: { index: 'src/renderer/index.html', paper: 'src/renderer/paper.html' },
        output: { codeSplitting: { groups: [startingCode] } },
      },
    },
  },
})
