import { Ban, BookOpen, Check, Folder, Hash, Heading, Tag, User } from '@lucide/vue'
import type { CellRole } from '@shared/exchange'
import type { Component } from 'vue'

/** Each role has a sign as well as a tint, so that nothing is told by colour alone. */
export const ROLES: Record<CellRole, { icon: Component; tint: string }> = {
  character: { icon: User, tint: 'light-dark(#e6d8f3, #3d2f52)' },
  skill: { icon: BookOpen, tint: 'light-dark(#d8e7f5, #22384c)' },
  value: { icon: Hash, tint: 'light-dark(#d9edcf, #263f24)' },
  mark: { icon: Check, tint: 'light-dark(#f9e2a8, #4d3d14)' },
  label: { icon: Tag, tint: 'light-dark(#d0ece7, #1b403c)' },
  section: { icon: Folder, tint: 'light-dark(#f3dcc6, #47301d)' },
  heading: { icon: Heading, tint: 'light-dark(#e6dfcf, #35312a)' },
  ignored: { icon: Ban, tint: 'transparent' },
}
