<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'

const props = defineProps<{ text: string; label: string }>()

// The standard asks for a margin of four modules.
const code = computed(() => encode(props.text, { ecc: 'M', border: 4 }))
const path = computed(() =>
  code.value.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
)
</script>

<template>
  <svg role="img" :aria-label="label" :viewBox="`0 0 ${code.size} ${code.size}`" shape-rendering="crispEdges">
    <path :d="path" />
  </svg>
</template>

<style scoped>
/* Some cameras cannot read light on dark, so no theme changes these. */
svg {
  width: 100%;
  border: 1px solid var(--rule);
  border-radius: 8px;
  background: #fff;
  fill: #000;
  forced-color-adjust: none;
}
</style>
