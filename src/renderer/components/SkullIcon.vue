<script setup lang="ts">
defineProps<{ circled?: boolean; solid?: boolean }>()
</script>

<template>
  <svg viewBox="0 0 28 28" class="skull" :class="{ circled, solid: solid || circled }" aria-hidden="true">
    <path
      class="bone"
      d="M14 6.2c-4.2 0-7 2.7-7 6.4 0 2.1 1 3.6 2.6 4.5v2.7c0 1 .7 1.7 1.7 1.7h5.4c1 0 1.7-.7 1.7-1.7v-2.7c1.6-.9 2.6-2.4 2.6-4.5 0-3.7-2.8-6.4-7-6.4z"
    />
    <path
      class="face"
      d="M9.3 13.2a1.8 1.9 0 1 0 3.6 0 1.8 1.9 0 1 0-3.6 0zm5.8 0a1.8 1.9 0 1 0 3.6 0 1.8 1.9 0 1 0-3.6 0zM14 15.2l1.1 2.1h-2.2zM12.1 19h.9v2.5h-.9zm2.9 0h.9v2.5H15z"
    />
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
  fill: none;
  stroke: currentColor;
  stroke-width: 1.1;
}
.face,
.solid .bone {
  fill: currentColor;
}
.solid .face {
  fill: var(--surface);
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
