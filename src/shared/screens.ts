export const SCREENS = [
  'party',
  'validation',
  'training',
  'approvals',
  'character',
  'history',
  'forecast',
  'rules',
  'print',
] as const
export type Screen = (typeof SCREENS)[number]
