<script setup lang="ts">
import type { PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { computed, onBeforeUnmount, onMounted, onWatcherCleanup, ref, useTemplateRef, watch } from 'vue'

const props = defineProps<{ page: PDFPageProxy; label: string }>()

const canvas = useTemplateRef('canvas')
const shape = computed(() => props.page.getViewport({ scale: 1 }))

// Only the pages in view hold pixels, so a party of sixty costs no more memory than one of six.
const inView = ref(false)
const observer = new IntersectionObserver((entries) => (inView.value = Boolean(entries.at(-1)?.isIntersecting)))
onMounted(() => canvas.value && observer.observe(canvas.value))
onBeforeUnmount(() => observer.disconnect())

watch([() => props.page, inView], ([page]) => {
  const target = canvas.value
  if (!target) return
  const viewport = page.getViewport({ scale: (target.clientWidth * Math.max(2, devicePixelRatio)) / shape.value.width })
  target.width = inView.value ? viewport.width : 0
  target.height = inView.value ? viewport.height : 0
  if (!inView.value) return
  const drawing = page.render({ canvas: target, viewport })
  // It only fails by being cancelled, or by its document being replaced.
  drawing.promise.catch(() => {})
  onWatcherCleanup(() => drawing.cancel())
})
</script>

<template>
  <canvas
    ref="canvas"
    role="img"
    :aria-label="label"
    :style="{ aspectRatio: shape.width / shape.height, maxWidth: `${shape.width * 1.2}px` }"
  />
</template>

<style scoped>
canvas {
  width: min(100%, 38rem);
  background: #fff;
  box-shadow: 0 0.15rem 0.7rem #0004;
}
</style>
