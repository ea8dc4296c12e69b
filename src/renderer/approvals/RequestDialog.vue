<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import CharacterSelect from '../components/CharacterSelect.vue'
import FormField from '../components/FormField.vue'
import TraitSelect from '../components/TraitSelect.vue'
import { t } from '../i18n'
import { useCampaign } from '../stores/campaign'

const props = defineProps<{ character?: string; skill?: string | null }>()
const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const who = ref(props.character ?? campaign.party[0]?.id ?? '')
const row = shallowRef(campaign.view.rows.flatMap(({ rows }) => rows).find(({ key }) => key === props.skill))
const [speciality, reason] = [ref(''), ref('')]

const loose = computed(() => {
  const section = campaign.ruleset.sections.find(({ id }) => id === campaign.ruleset.specialities?.looseSection)
  return section && t('approvals.noSkill', { section: section.short ?? section.name })
})

async function confirm(): Promise<void> {
  const about = { character: who.value, reason: reason.value }
  const skill = row.value?.key ?? null
  const done = await campaign.play({ do: 'request-speciality', ...about, skill, speciality: speciality.value })
  if (done) emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('approvals.request')"
    :confirm="t('approvals.ask')"
    :why-not="speciality.trim() ? undefined : t('common.needsName')"
    @confirm="confirm"
    @close="emit('close')"
  >
    <div class="row fields">
      <CharacterSelect v-model="who" class="grow" />
      <TraitSelect v-model="row" class="grow" :empty="loose" />
    </div>
    <FormField :label="t('common.speciality')">
      <input v-model="speciality" :placeholder="t('approvals.narrow')" />
    </FormField>
    <FormField :label="t('approvals.deed')">
      <input v-model="reason" :placeholder="t('common.optional')" />
    </FormField>
  </AppDialog>
</template>
