<script setup lang="ts">
import type { Section } from '@main/rules/schema/ruleset'
import { reactive, ref } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import FormField from '../components/FormField.vue'
import { say, t } from '../i18n'
import { useCampaign } from '../stores/campaign'
import { editsTo } from './edits'

const props = defineProps<{ section: Section | null }>()
const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const before = { name: say(props.section?.name ?? ''), retired: props.section?.retired ?? false }
const form = reactive({ ...before })
const phase = ref(campaign.mechanism.sectionPhases?.[0])

async function save(): Promise<void> {
  const edits = editsTo(before, form)
  const step = props.section
    ? ({ do: 'edit-section', section: props.section.id, ...edits } as const)
    : ({ do: 'add-section', section: form.name, phase: phase.value } as const)
  if (!edits || (await campaign.play(step))) emit('close')
}
</script>

<template>
  <AppDialog
    :title="before.name || t('rules.addSection')"
    :confirm="t(section ? 'common.save' : 'common.add')"
    :why-not="form.name.trim() ? undefined : t('common.needsName')"
    @confirm="save"
    @close="emit('close')"
  >
    <FormField :label="t('common.name')"><input v-model="form.name" autofocus /></FormField>
    <label v-if="section" class="check">
      <input v-model="form.retired" type="checkbox" />
      {{ t('rules.retired') }}
    </label>
    <FormField v-else-if="campaign.mechanism.sectionPhases" :label="t('rules.teachesIn')">
      <select v-model="phase">
        <option v-for="each in campaign.mechanism.sectionPhases" :key="each" :value="each">
          {{ t(`phases.${each}`) }}
        </option>
      </select>
    </FormField>
  </AppDialog>
</template>
