<script setup lang="ts">
import { ArrowBigUp } from '@lucide/vue'
import type { Move } from '@shared/schema/steps'
import type { CharacterView, LevellingView } from '@shared/views'
import { computed, useId } from 'vue'
import AppButton from '../components/AppButton.vue'
import FormField from '../components/FormField.vue'
import { say, t, why } from '../i18n'
import { useCampaign } from '../stores/campaign'
import { useDraft } from '../stores/drafts'
import { useQuery } from '../stores/query'

const props = defineProps<{ character: CharacterView; levelling: LevellingView }>()

const campaign = useCampaign()
const perkList = useId()
const key = (field: string): string => `level-up ${props.character.id} ${props.levelling.level} ${field}`
const { ready, needed } = props.levelling
const chosen = useDraft(
  () => key('skills'),
  ready.slice(0, needed).map(({ id }) => id),
)
const attribute = useDraft(() => key('attribute'), '')
const perk = useDraft(() => key('perk'), '')

const step = computed((): Move => {
  const skills = props.levelling.ready.filter(({ id }) => chosen.value.includes(id)).map(({ name }) => say(name))
  const raised = campaign.ruleset.attributes.find(({ id }) => id === attribute.value)
  const taken = campaign.ruleset.levelling?.perks ? perk.value.trim() : ''
  return {
    do: 'level-up',
    character: props.character.name,
    skills,
    attribute: raised && say(raised.name),
    perk: taken || null,
  }
})
const preview = useQuery('preview', () => step.value)

/** "2 → 3" for whatever this level-up would raise. */
function rise(id: string | undefined): string {
  const facts = preview.value?.events.find(({ subject }) => id && subject?.id === id)?.facts
  return facts ? `${facts.from} → ${facts.to}` : ''
}
const pool = computed(() => campaign.ruleset.attributes.find(({ id }) => id === attribute.value)?.pool)
</script>

<template>
  <form class="stack grow" @submit.prevent="campaign.play(step)">
    <fieldset>
      <legend class="label">{{ t('rest.choose', { count: levelling.needed }) }}</legend>
      <label v-for="{ id, name } in levelling.ready" :key="id" class="check">
        <input v-model="chosen" type="checkbox" :value="id" />
        <span class="grow clip">{{ say(name) }}</span>
        <b :class="rise(id) ? 'accent' : 'muted'">{{ rise(id) || character.traits[id]?.level }}</b>
      </label>
    </fieldset>
    <div class="stack tight">
      <FormField :label="t('rest.attribute')">
        <select v-model="attribute">
          <option value="">{{ t('common.none') }}</option>
          <option v-for="{ id, name } in campaign.ruleset.attributes" :key="id" :value="id">
            {{ say(name) }} ({{ rise(id) || (character.attributes[id] ?? 0) }})
          </option>
        </select>
      </FormField>
      <p v-if="pool && rise(pool.id)" class="small accent">{{ say(pool.name) }} {{ rise(pool.id) }}</p>
    </div>
    <FormField v-if="campaign.ruleset.levelling?.perks" :label="t('rest.perk')">
      <input v-model="perk" :list="perkList" :placeholder="t('common.optional')" />
      <datalist :id="perkList">
        <option v-for="name in campaign.ruleset.levelling.perkList" :key="say(name)" :value="say(name)" />
      </datalist>
    </FormField>
    <AppButton class="go" kind="primary" submit :icon="ArrowBigUp" :why-not="why(preview.refusal)">
      {{ t('rest.levelUp') }}
    </AppButton>
  </form>
</template>

<style scoped>
.go {
  margin-top: auto;
}
</style>
