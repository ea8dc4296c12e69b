<script setup lang="ts">
import { computed } from 'vue'

/** Undefined while it is empty. The main process judges the number. */
const value = defineModel<number | undefined>()

const shown = computed<number | string>({
  get: () => value.value ?? '',
  set: (typed) => (value.value = typeof typed === 'number' ? typed : undefined),
})
</script>

<template>
  <input v-model.number="shown" type="number" step="any" />
</template>
