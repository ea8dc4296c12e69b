<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import AppButton from '../components/AppButton.vue'
import { t } from '../i18n'

const props = defineProps<{ costs: number[] }>()
const emit = defineEmits<{ change: [costs: number[]] }>()

function edit(place: number, { target }: Event): void {
  const field = target as HTMLInputElement
  if (Number.isNaN(field.valueAsNumber)) field.value = String(props.costs[place])
  else emit('change', props.costs.with(place, field.valueAsNumber))
}
</script>

<template>
  <div class="costs">
    <label v-for="(cost, place) in costs" :key="place">
      <span class="small muted" aria-hidden="true">{{ place + 1 }}</span>
      <input
        type="number"
        :value="cost"
        :data-saved="cost"
        :aria-label="t('rules.costOf', { level: place + 1 })"
        @change.stop="edit(place, $event)"
      />
    </label>
    <AppButton
      kind="quiet"
      repeatable
      :icon="Minus"
      :label="t('rules.shorter')"
      :why-not="costs.length > 1 ? undefined : t('rules.oneLevel')"
      @click="emit('change', costs.slice(0, -1))"
    />
    <AppButton
      kind="quiet"
      repeatable
      :icon="Plus"
      :label="t('rules.longer')"
      @click="emit('change', [...costs, (costs.at(-1) ?? 0) + 1])"
    />
  </div>
</template>

<style scoped>
.costs {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 2px;
}
label {
  display: grid;
  text-align: center;
}
input {
  width: 1.9rem;
  min-height: 1.8rem;
  padding: 0;
}
</style>
