<script setup lang="ts">
// One tip serves every element that has `data-tip`, so a grid of thousands of cells pays nothing for its tips.
import { nextTick, ref, useTemplateRef } from 'vue'

const DELAY = 450
const GAP = 6

const tip = useTemplateRef('tip')
const text = ref('')
const place = ref({ left: '0', top: '0' })
let timer: ReturnType<typeof setTimeout> | undefined

function hide(): void {
  clearTimeout(timer)
  tip.value?.togglePopover(false)
}

function follow({ target, type }: Event): void {
  hide()
  const owner = target instanceof Element ? target.closest<HTMLElement>('[data-tip]') : null
  if (owner && (type === 'pointerover' || owner.matches(':focus-visible'))) timer = setTimeout(() => show(owner), DELAY)
}

async function show(owner: HTMLElement): Promise<void> {
  text.value = owner.dataset.tip ?? ''
  place.value = { left: '0', top: '0' }
  await nextTick()
  if (!tip.value || !text.value || !owner.isConnected) return
  tip.value.showPopover()
  const [own, { left, width, top, bottom }] = [tip.value.getBoundingClientRect(), owner.getBoundingClientRect()]
  const centred = Math.min(left + (width - own.width) / 2, innerWidth - own.width - GAP)
  const fitsBelow = bottom + own.height + 2 * GAP < innerHeight
  place.value = { left: `${Math.max(GAP, centred)}px`, top: `${fitsBelow ? bottom + GAP : top - own.height - GAP}px` }
}

for (const type of ['pointerover', 'focusin']) addEventListener(type, follow)
for (const type of ['pointerdown', 'keydown', 'scroll', 'blur']) addEventListener(type, hide, { capture: true })
</script>

<template>
  <div ref="tip" popover="manual" class="tip small" aria-hidden="true" :style="place">{{ text }}</div>
</template>

<style scoped>
.tip {
  max-width: 26rem;
  margin: 0;
  padding: 0.3rem 0.6rem;
  border: 0;
  border-radius: 5px;
  background: var(--ink);
  color: var(--paper);
  overflow-wrap: anywhere;
  pointer-events: none;
  white-space: pre-line;
}
</style>
