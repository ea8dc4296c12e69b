<script setup lang="ts">
import { computed } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import EventList from '../components/EventList.vue'
import { say, t, why } from '../i18n'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../stores/query'

const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const preview = useQuery('preview', () => ({ do: 'update-rules' }) as const)
const corrections = computed(
  () => preview.value?.events.filter(({ type }) => type === 'rule-added' || type === 'unmarked') ?? [],
)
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
    <section v-if="corrections.length > 0" class="stack tight">
      <h3>{{ t('advancement.corrections') }}</h3>
      <EventList :events="corrections" />
    </section>
    <section v-for="{ type, events } in lists" :key="type" class="stack tight">
      <h3>{{ t(`rulesUpdate.${type}`) }}</h3>
      <ul class="names">
        <li v-for="({ subject }, place) in events" :key="place">{{ say(subject?.name ?? '') }}</li>
      </ul>
    </section>
  </AppDialog>
</template>

<style scoped>
.names {
  columns: 9rem;
}
li {
  break-inside: avoid;
}
</style>
