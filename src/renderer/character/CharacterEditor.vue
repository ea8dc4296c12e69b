<script setup lang="ts">
import { Award, ImageOff, ImagePlus, Plus, UserCheck, UserMinus } from '@lucide/vue'
import type { CharacterView, FigureView } from '@shared/views'
import { provide, ref, shallowRef, useTemplateRef } from 'vue'
import RequestDialog from '../approvals/RequestDialog.vue'
import AppButton from '../components/AppButton.vue'
import { signed, t } from '../i18n'
import CharacterSheet from '../sheet/CharacterSheet.vue'
import { SHEET } from '../sheet/context'
import SheetText from '../sheet/SheetText.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../stores/query'
import { useShell } from '../stores/shell'
import BudgetMeters from './BudgetMeters.vue'
import DeedDialog from './DeedDialog.vue'
import FigureDialog from './FigureDialog.vue'
import PerkList from './PerkList.vue'
import { portraitFrom } from './portrait'

const props = defineProps<{ character: CharacterView }>()

const [campaign, shell] = [useCampaign(), useShell()]
const portrait = useQuery('portrait', () => props.character.id)
const picker = useTemplateRef('picker')
const opened = shallowRef<FigureView>()
const dialog = ref<'deed' | 'speciality' | null>(null)

provide(SHEET, {
  open: (figure) => (opened.value = figure),
  write(field, text) {
    const character = props.character.id
    return campaign.play(
      field === 'name'
        ? { do: 'rename-character', character, name: text }
        : { do: 'describe', character, [field]: text },
    )
  },
})

function retireOrBringBack(): void {
  const { id: character, retired } = props.character
  void campaign.play(retired ? { do: 'bring-back', character } : { do: 'retire', character })
}

async function choosePortrait(): Promise<void> {
  const file = picker.value?.files?.[0]
  if (!file || !picker.value) return
  const picture = await portraitFrom(file)
  picker.value.value = ''
  if (picture) await campaign.play({ do: 'portrait', character: props.character.id, picture })
  else shell.alert = t('refusals.bad-picture', { path: file.name })
}
</script>

<template>
  <div class="editor">
    <CharacterSheet class="card" :party="campaign.view" :character="character" :portrait="portrait.value" />

    <div class="stack margin">
      <p class="small muted">
        {{ character.retired ? t('refusals.character-retired', { name: character.name }) : t('character.hint') }}
      </p>
      <section class="card stack tight" :aria-label="t('details.notes')">
        <h2 class="label">{{ t('character.notes') }}</h2>
        <SheetText class="notes" field="notes" :text="campaign.view.notes[character.id]" multiline />
      </section>
      <BudgetMeters v-if="character.budgets" class="card" :budgets="character.budgets" />
      <PerkList v-if="campaign.mechanism.perks.alwaysListed || character.perks.length > 0" :character="character" />
      <section v-if="character.deeds.length > 0" class="card stack tight" :aria-label="t('character.deeds')">
        <h2 class="label">{{ t('character.deeds') }}</h2>
        <p v-for="({ fame, reason, game }, place) in character.deeds.slice(-8).reverse()" :key="place" class="small">
          <b>{{ signed(fame) }}</b>
          {{ reason }}
          <span class="muted">({{ t('common.gameNumber', { game }) }})</span>
        </p>
      </section>
      <div class="buttons">
        <AppButton v-if="campaign.ruleset.fame" kind="quiet" :icon="Award" @click="dialog = 'deed'">
          {{ t('character.addDeed') }}
        </AppButton>
        <AppButton v-if="campaign.ruleset.specialities" kind="quiet" :icon="Plus" @click="dialog = 'speciality'">
          {{ t('character.addSpeciality') }}
        </AppButton>
        <AppButton kind="quiet" :icon="ImagePlus" @click="picker?.click()">
          {{ t('character.choosePortrait') }}
        </AppButton>
        <AppButton
          v-if="portrait.value"
          kind="quiet"
          :icon="ImageOff"
          @click="campaign.play({ do: 'portrait', character: character.id, picture: null })"
        >
          {{ t('character.removePortrait') }}
        </AppButton>
        <AppButton kind="quiet" :icon="character.retired ? UserCheck : UserMinus" @click="retireOrBringBack">
          {{ t(character.retired ? 'character.bringBack' : 'character.retire') }}
        </AppButton>
      </div>
      <input ref="picker" hidden type="file" accept="image/png,image/jpeg,image/webp" @change="choosePortrait" />
    </div>

    <FigureDialog v-if="opened" :character="character" :figure="opened" @close="opened = undefined" />
    <DeedDialog v-if="dialog === 'deed'" :character="character.id" @close="dialog = null" />
    <RequestDialog v-if="dialog === 'speciality'" :character="character.id" outright @close="dialog = null" />
  </div>
</template>

<style scoped>
.editor {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 1rem;
}
.sheet {
  flex: 10 1 44rem;
  min-width: 0;
  max-width: 68rem;
  padding: 1.25rem 1.5rem;
  font-size: 0.95rem;
}
.margin {
  flex: 1 1 14rem;
  gap: 0.6rem;
  min-width: 0;
}
.margin .card {
  padding: 0.6rem 0.8rem;
}
.margin .notes {
  min-height: 3.5rem;
}
.buttons {
  display: grid;
  justify-items: start;
}
</style>
