import { holdsForTemplate, type ImportChoices, type Pointer, type TabPreview, type TabReading } from '@shared/exchange'
import { inject, provide, ref, type InjectionKey, type Ref } from 'vue'

/** What the GM has said of the files on offer. Every part of the preview adds to it. */
export type Choices = ImportChoices & Required<Pick<ImportChoices, 'readings' | 'leaveOut'>> & { update: string[] }

const KEY: InjectionKey<Ref<Choices>> = Symbol('import choices')

export function noChoices(): Choices {
  return { update: [], skills: [], readings: [], leaveOut: [] }
}

export function provideChoices(): Ref<Choices> {
  const choices = ref(noChoices())
  provide(KEY, choices)
  return choices
}

/** For the parts of one preview, which are made anew with each offer. */
export function useChoices(): Choices {
  return inject(KEY, () => ref(noChoices()), true).value
}

/** Pointing at one tab serves for every tab of its template. */
export function readingOf(file: string, tab: TabPreview | undefined, pointers: Pointer[]): TabReading {
  return tab && pointers.every(holdsForTemplate)
    ? { template: tab.template, pointers }
    : { file, tab: tab?.name, pointers }
}
