<script setup lang="ts" generic="Value extends string">
import { useId } from 'vue'

defineProps<{ label: string; options: readonly Value[]; name: (option: Value) => string }>()
const chosen = defineModel<Value>({ required: true })
const group = useId()
</script>

<template>
  <div role="radiogroup" :aria-label="label" class="segments">
    <label v-for="option in options" :key="option" :class="{ chosen: option === chosen }">
      <input v-model="chosen" type="radio" :name="group" :value="option" />
      {{ name(option) }}
    </label>
  </div>
</template>

<style scoped>
.segments {
  display: inline-flex;
  flex: none;
  align-self: start;
  padding: 2px;
  border-radius: 7px;
  background: var(--sunken);
}
label {
  position: relative;
  padding: 0.25rem 0.8rem;
  border: 1px solid transparent;
  border-radius: 5px;
  color: var(--muted);
  font-weight: 600;
  white-space: nowrap;
}
.chosen {
  border-color: var(--edge);
  background: var(--surface);
  color: var(--ink);
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: 5px;
  appearance: none;
  cursor: pointer;
}
</style>
