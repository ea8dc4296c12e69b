<script setup lang="ts">
defineProps<{ circled?: boolean; solid?: boolean }>()
</script>

<script lang="ts">
// A party's sheets have hundreds of Skulls, so each is one path with holes and no stroke.
const OUTSIDE =
  'M14 5.65c-4.47 0-7.55 2.92-7.55 6.95 0 2.17 1 3.8 2.6 4.81v2.39c0 1.3.95 2.25 2.25 2.25h5.4c1.3 0 2.25-.95 2.25-2.25v-2.39c1.6-1.01 2.6-2.64 2.6-4.81 0-4.03-3.08-6.95-7.55-6.95z'
const INSIDE =
  'M14 6.75c-3.93 0-6.45 2.48-6.45 5.85 0 2.03 1 3.34 2.6 4.18v3.02c0 .7.45 1.15 1.15 1.15h.8V19h.9v1.95h2V19h.9v1.95h.8c.7 0 1.15-.45 1.15-1.15v-3.02c1.6-.84 2.6-2.15 2.6-4.18 0-3.37-2.52-5.85-6.45-5.85z'
const FACE =
  'M9.3 13.2a1.8 1.9 0 1 0 3.6 0 1.8 1.9 0 1 0-3.6 0zm5.8 0a1.8 1.9 0 1 0 3.6 0 1.8 1.9 0 1 0-3.6 0zM14 15.2l1.1 2.1h-2.2z'
const TEETH = 'M12.1 19h.9v2.5h-.9zm2.9 0h.9v2.5H15z'
</script>

<template>
  <svg viewBox="0 0 28 28" class="skull" :class="{ circled }" aria-hidden="true">
    <path class="bone" :d="OUTSIDE + FACE + (solid || circled ? TEETH : INSIDE)" />
    <!-- Drawn as a pencil would, overshooting its start. -->
    <path
      v-if="circled"
      class="ring"
      d="M19.5 3.4C12 .2 2.4 4.6 1.9 13.6 1.5 21.5 8 26.6 14.8 26.3c6.7-.3 11.7-5.7 11.4-12.2C25.9 7.4 20.3 3.6 12.8 4"
    />
  </svg>
</template>

<style scoped>
.skull {
  width: 1.75em;
  height: 1.75em;
}
.bone {
  fill: currentColor;
  fill-rule: evenodd;
}
.circled {
  color: var(--ink);
}
.ring {
  fill: none;
  stroke: var(--accent);
  stroke-linecap: round;
  stroke-width: 1.9;
}
</style>
