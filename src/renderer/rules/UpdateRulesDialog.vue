<script setup lang="ts">
import { computed } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import { say, t, why } from '../i18n'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../stores/query'

const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const preview = useQuery('preview', () => ({ do: 'update-rules' }) as const)
const lists = computed(() =>
  (['catalogue-added', 'catalogue-edited'] as const)
    .map((type) => ({ type, events: preview.value?.events.filter((event) => event.type === type) ?? [] }))
    .filter(({ events }) => events.length > 0),
)

async function update(): Promise<void> {
  if (await campaign.play({ do: 'update-rules' })) emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('rulesUpdate.title')"
    :confirm="t('rulesUpdate.confirm')"
    :why-not="why(preview.refusal)"
    @confirm="update"
    @close="emit('close')"
  >
    <p>{{ t('rulesUpdate.intro') }}</p>
    <p v-if="preview.refusal" class="accent">{{ why(preview.refusal) }}</p>
    <section v-for="{ type, events } in lists" :key="type" class="stack tight">
      <h3>{{ t(`rulesUpdate.${type}`) }}</h3>
      <ul>
        <li v-for="({ subject }, place) in events" :key="place">{{ say(subject?.name ?? '') }}</li>
      </ul>
    </section>
  </AppDialog>
</template>

<style scoped>
ul {
  columns: 9rem;
}
li {
  break-inside: avoid;
}
</style>
