import type { TableTerms, TableView } from '@shared/table'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { useCampaign } from '../stores/campaign'
import { useShell } from '../stores/shell'

/** The table, as the main process last told it. */
export const useTable = defineStore('table', () => {
  const [shell, campaign] = [useShell(), useCampaign()]
  /** Null while it is closed. */
  const opened = shallowRef<TableView | null>(null)

  const seats = computed(() => named(opened.value?.seats))
  const seated = computed(() => seats.value.filter(({ isHere }) => isHere))
  const knocks = computed(() => named(opened.value?.knocks))

  function named<T extends { character: string }>(list: T[] = []): (T & { name: string })[] {
    return list.map((each) => ({ ...each, name: campaign.nameOf(each.character) }))
  }

  function allow(terms: Partial<TableTerms>): Promise<unknown> {
    return shell.ask('setTableTerms', terms)
  }

  return { opened, seats, seated, knocks, allow }
})
