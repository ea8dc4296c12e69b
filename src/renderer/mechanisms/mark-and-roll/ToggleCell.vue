<script setup lang="ts">
import MarkCell from '../../party/MarkCell.vue'
import type { CellProps } from '../mechanism'

const props = defineProps<CellProps>()
</script>

<template>
  <MarkCell v-bind="props" label="party.cell" toggles />
</template>
