<script setup lang="ts">
// The preview is the PDF itself, so it cannot differ from what prints.
import { getDocument, GlobalWorkerOptions, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs'
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url'
import { onWatcherCleanup, shallowRef, watch } from 'vue'
import { t } from '../i18n'
import PdfPage from './PdfPage.vue'

GlobalWorkerOptions.workerSrc = workerUrl

const props = defineProps<{ pdf: Uint8Array }>()
const pages = shallowRef<PDFPageProxy[]>([])

watch(
  () => props.pdf,
  (pdf) => {
    // Glyphs are drawn as paths, since the page's policy lets no font be made from data.
    const task = getDocument({ data: pdf.slice(), disableFontFace: true, useWasm: false })
    let current = true
    onWatcherCleanup(() => {
      current = false
      void task.destroy()
    })
    task.promise
      .then((document) =>
        Promise.all(Array.from({ length: document.numPages }, (_, page) => document.getPage(page + 1))),
      )
      .then((loaded) => current && (pages.value = loaded))
      .catch((error: unknown) => current && Promise.reject(error))
  },
  { immediate: true },
)
</script>

<template>
  <div class="pages">
    <PdfPage
      v-for="(page, place) in pages"
      :key="place"
      :page="page"
      :label="t('print.page', { page: place + 1, pages: pages.length })"
    />
  </div>
</template>

<style scoped>
.pages {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 1.25rem;
}
</style>
