<script setup lang="ts">
import { computed, ref } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import FormField from '../components/FormField.vue'
import { say, t } from '../i18n'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../stores/query'

const emit = defineEmits<{ ended: [] }>()

const campaign = useCampaign()
const { game, games } = campaign.view
const title = ref(games[game]?.title ?? '')
const date = ref(games[game]?.date ?? new Date().toLocaleDateString('sv'))
const preview = useQuery('preview', () => ({ do: 'end-game' }))

const losses = computed(() =>
  campaign.party.flatMap(({ id, name, absent }) => {
    const own = preview.value?.events.filter(({ character }) => character?.id === id) ?? []
    const lapsed = -(own.find(({ type }) => type === 'xp-lapsed')?.xp ?? 0)
    const lines = [
      absent && t('validation.absentNote'),
      ...(campaign.mechanism.lossesAtEnd?.(own) ?? []),
      lapsed > 0 && t('validation.willLapse', { xp: say(lapsed) }),
    ].filter((line) => line !== false)
    return lines.length > 0 ? { id, name, lines } : []
  }),
)

let ending = false

async function end(): Promise<void> {
  if (ending) return
  ending = true
  if (await campaign.play({ do: 'end-game', title: title.value || undefined, date: date.value || undefined }))
    emit('ended')
  ending = false
}
</script>

<template>
  <AppDialog :title="t('validation.endGame', { game })" :confirm="t('validation.endIt')" @confirm="end">
    <div class="row fields">
      <FormField class="grow" :label="t('history.title')">
        <input v-model="title" autofocus :placeholder="t('common.optional')" />
      </FormField>
      <FormField :label="t('backups.date')"><input v-model="date" type="date" /></FormField>
    </div>
    <table v-if="losses.length > 0" class="ledger">
      <tr v-for="{ id, name, lines } in losses" :key="id">
        <th scope="row">{{ name }}</th>
        <td>
          <p v-for="line in lines" :key="line">{{ line }}</p>
        </td>
      </tr>
    </table>
    <p v-else-if="preview.value" class="aside">{{ t('validation.nothingLost') }}</p>
  </AppDialog>
</template>
