<script setup lang="ts">
import { X } from '@lucide/vue'
import type { CharacterView } from '@shared/views'
import AppButton from '../components/AppButton.vue'
import { t } from '../i18n'
import { useCampaign } from '../stores/campaign'
import { useDraft } from '../stores/drafts'

const props = defineProps<{ character: CharacterView }>()

const campaign = useCampaign()
const typed = useDraft(() => `perk ${props.character.id}`, '')

function write(perks: string[]): Promise<unknown> {
  return campaign.play({ do: 'correct', character: props.character.id, perks })
}

async function add(): Promise<void> {
  if (typed.value.trim() && (await write([...props.character.perks, typed.value]))) typed.value = ''
}
</script>

<template>
  <form class="card stack tight" @submit.prevent="add">
    <h2 class="label">{{ t(campaign.mechanism.perks.heading) }}</h2>
    <p v-for="(perk, place) in character.perks" :key="place" class="row">
      <span class="grow">{{ perk }}</span>
      <AppButton
        kind="quiet"
        :icon="X"
        :label="t('character.remove', { subject: perk })"
        @click="write(character.perks.toSpliced(place, 1))"
      />
    </p>
    <input v-model="typed" :aria-label="t('character.addPerk')" :placeholder="t('character.addPerk')" />
  </form>
</template>
