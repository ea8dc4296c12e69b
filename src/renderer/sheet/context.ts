import type { Detail } from '@shared/details'
import type { FigureView } from '@shared/views'
import { inject, type InjectionKey } from 'vue'

/** How a sheet differs between paper, where it shows changes, and the screen, where it can be edited. */
export interface SheetContext {
  /** A form to fill in, with no figures. */
  blank?: boolean
  hasChanged?(figure: FigureView): boolean
  open?(figure: FigureView): void
  write?(field: Detail | 'name', text: string): Promise<unknown>
}

export const SHEET: InjectionKey<SheetContext> = Symbol('sheet')

export function useSheet(): SheetContext {
  return inject(SHEET, {})
}
