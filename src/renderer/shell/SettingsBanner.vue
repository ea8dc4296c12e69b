<script setup lang="ts">
import { ref } from 'vue'
import { useShell } from '../stores/shell'
import WarningBanner from './WarningBanner.vue'

const shell = useShell()
// Every move of the window fails to be saved again, and once is enough to say so.
const dismissed = ref(false)
</script>

<template>
  <WarningBanner
    v-if="shell.environment?.unsaved && !dismissed"
    :refusal="shell.environment.unsaved"
    @dismiss="dismissed = true"
  />
</template>
