<script setup lang="ts">
import type { Text } from '@shared/text'
import { computed, ref, shallowRef } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import CharacterSelect from '../components/CharacterSelect.vue'
import FormField from '../components/FormField.vue'
import TraitSelect from '../components/TraitSelect.vue'
import { say, t } from '../i18n'
import { allRows } from '../sheet/rows'
import { useCampaign } from '../stores/campaign'

/** With `outright`, the speciality is written straight onto the sheet, as for a character who already had it. */
const props = defineProps<{ character?: string; skill?: Text | null; outright?: boolean }>()
const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const name = ref(props.character ?? campaign.party[0]?.name ?? '')
const skills = allRows(campaign.ruleset, []).flatMap(({ rows }) => rows)
const row = shallowRef(skills.find(({ skill }) => skill && say(skill) === say(props.skill ?? '')))
const [speciality, reason] = [ref(''), ref('')]

const loose = computed(() => {
  const section = campaign.ruleset.sections.find(({ id }) => id === campaign.ruleset.specialities?.looseSection)
  return section && t('approvals.noSkill', { section: section.short ?? section.name })
})

async function confirm(): Promise<void> {
  const about = { character: name.value, reason: reason.value }
  const skill = row.value && say(row.value.name)
  const done = props.outright
    ? await campaign.play({ do: 'correct', ...about, specialities: [{ name: speciality.value, skill, level: 0 }] })
    : await campaign.play({ do: 'request-speciality', ...about, skill, speciality: speciality.value })
  if (done) emit('close')
}
</script>

<template>
  <AppDialog
    :title="t(outright ? 'character.addSpeciality' : 'approvals.request')"
    :confirm="t(outright ? 'common.add' : 'approvals.ask')"
    :why-not="speciality.trim() ? undefined : t('common.needsName')"
    @confirm="confirm"
    @close="emit('close')"
  >
    <div class="row fields">
      <CharacterSelect v-if="!outright" v-model="name" class="grow" />
      <TraitSelect v-model="row" class="grow" :empty="loose" />
    </div>
    <FormField :label="t('common.speciality')">
      <input v-model="speciality" :placeholder="t('approvals.narrow')" />
    </FormField>
    <FormField :label="t(outright ? 'common.reason' : 'approvals.deed')">
      <input v-model="reason" :placeholder="t('common.optional')" />
    </FormField>
  </AppDialog>
</template>
