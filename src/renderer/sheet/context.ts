import type { Figure } from '@shared/history'
import type { Detail } from '@shared/schema/campaign'
import { inject, type InjectionKey } from 'vue'

/** How a sheet differs between paper, where it shows changes, and the screen, where it can be edited. */
export interface SheetContext {
  /** A form to fill in, with no figures. */
  blank?: boolean
  hasChanged?(figure: Figure): boolean
  open?(figure: Figure, label: string, value: number | undefined): void
  write?(field: Detail | 'name', text: string): Promise<unknown>
}

export const SHEET: InjectionKey<SheetContext> = Symbol('sheet')

export function useSheet(): SheetContext {
  return inject(SHEET, {})
}
