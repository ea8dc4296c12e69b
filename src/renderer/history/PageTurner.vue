<script setup lang="ts" generic="Place">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import AppButton from '../components/AppButton.vue'
import { t } from '../i18n'

/** One page is drawn at a time, however long the history. `trail` holds where each page after the first began. */
const props = defineProps<{ next: Place | null }>()
const trail = defineModel<Place[]>({ required: true })

function turn(): void {
  // Until the page has arrived, `next` still points at it.
  const isOnItsWay = JSON.stringify(props.next) === JSON.stringify(trail.value.at(-1))
  if (props.next !== null && !isOnItsWay) trail.value = [...trail.value, props.next]
}
</script>

<template>
  <div v-if="next !== null || trail.length > 0" class="row turner">
    <AppButton
      :icon="ChevronLeft"
      :why-not="trail.length > 0 ? undefined : t('history.atNewest')"
      @click="trail = trail.slice(0, -1)"
    >
      {{ t('history.newer') }}
    </AppButton>
    <AppButton :icon="ChevronRight" :why-not="next === null ? t('history.atOldest') : undefined" @click="turn">
      {{ t('history.older') }}
    </AppButton>
  </div>
</template>

<style scoped>
.turner {
  margin-left: auto;
}
</style>
