<script setup lang="ts">
import type { TraitRow } from '@shared/views'
import { computed, ref, shallowRef } from 'vue'
import CharacterSelect from '../../../components/CharacterSelect.vue'
import FormField from '../../../components/FormField.vue'
import TraitSelect from '../../../components/TraitSelect.vue'
import { t } from '../../../i18n'
import { traitOn } from '../../../sheet/rows'
import AfterwardsDialog from './AfterwardsDialog.vue'
import { useCampaign } from '../campaign'

const campaign = useCampaign()
const finished = computed(() => campaign.games.slice(0, -1).reverse())
const game = ref(campaign.view.game - 1)
const character = ref(campaign.party[0]?.id ?? '')
const row = shallowRef<TraitRow>()

const step = computed(() => {
  const trait = row.value && traitOn(row.value, { id: character.value })
  return trait ? { do: 'late-roll' as const, character: character.value, trait, game: game.value } : undefined
})
</script>

<template>
  <AfterwardsDialog :title="t('validation.lateTitle')" :hint="t('validation.lateHint')" :step="step">
    <div class="row fields">
      <CharacterSelect v-model="character" class="grow" />
      <TraitSelect v-model="row" class="grow" :characters="campaign.party.filter(({ id }) => id === character)" />
    </div>
    <FormField :label="t('common.game')">
      <select v-model="game">
        <option v-for="number in finished" :key="number" :value="number">
          {{ [number, campaign.view.games[number]?.title].filter(Boolean).join(' · ') }}
        </option>
      </select>
    </FormField>
  </AfterwardsDialog>
</template>
