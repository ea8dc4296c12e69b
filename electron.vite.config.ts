import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { resolve } from 'node:path'

export const alias = {
  '@shared': resolve('src/shared'),
  '@main': resolve('src/main'),
  '@renderer': resolve('src/renderer'),
}

// CommonJS starts faster in the main process, and is the only form that a sandboxed preload can take.
const output = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const

export default defineConfig({
  main: {
    resolve: { alias },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { rolldownOptions: { input: { index: 'src/main/index.ts', worker: 'src/main/worker/thread.ts' }, output } },
  },
  preload: { resolve: { alias }, build: { rolldownOptions: { output } } },
  renderer: {
    resolve: { alias },
    plugins: [vue()],
    define: { __VUE_OPTIONS_API__: false, __VUE_I18N_LEGACY_API__: false, __VUE_I18N_FULL_INSTALL__: false },
    build: {
      minify: true,
      // The PDF viewer is large, and loads only with the Print screen.
      chunkSizeWarningLimit: 1000,
      assetsInlineLimit: 0,
      rolldownOptions: { input: { index: 'src/renderer/index.html', paper: 'src/renderer/paper.html' } },
    },
  },
})
