import type { MarkAndRoll } from '@main/rules/mechanisms/mark-and-roll/types'
import type { CharacterView } from '@shared/views'
import { useCampaignOf } from '../../stores/campaign'

export type Character = CharacterView<MarkAndRoll>

export const useCampaign = useCampaignOf<MarkAndRoll>
