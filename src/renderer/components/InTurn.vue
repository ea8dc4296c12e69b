<script setup lang="ts" generic="Values extends Record<string, unknown>">
import { shallowRef, watch } from 'vue'
import { drawInTurn } from './turns'

/** The slot is first drawn, and then given each change of `values`, when its turn comes. */
const props = defineProps<{ values: Values }>()
const shown = shallowRef<Values>()

function draw(): void {
  shown.value = props.values
}

watch(
  () => props.values,
  (values) => Object.keys(values).some((key) => values[key] !== shown.value?.[key]) && drawInTurn(draw),
  { immediate: true },
)
</script>

<template>
  <slot v-if="shown" v-bind="shown" />
  <slot v-else name="waiting" />
</template>
