<script setup lang="ts">
import type { Detail } from '@shared/details'
import { computed } from 'vue'
import { t } from '../i18n'
import { useSheet } from './context'
import SheetText from './SheetText.vue'

const props = defineProps<{ detail: Detail | 'name'; text: string | undefined; multiline?: boolean }>()

const { editor } = useSheet()
const label = computed(() => t(props.detail === 'name' ? 'common.name' : `details.${props.detail}`))
</script>

<template>
  <SheetText
    :label="label"
    :text="text"
    :multiline="multiline"
    :placeholder="multiline ? label : undefined"
    :data-entry="!multiline || undefined"
    :save="(typed) => editor?.describe(detail, typed)"
  />
</template>
