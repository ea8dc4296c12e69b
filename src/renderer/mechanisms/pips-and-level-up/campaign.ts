import type { PipsAndLevelUp } from '@main/rules/mechanisms/pips-and-level-up/types'
import type { CharacterView } from '@shared/views'
import { useCampaignOf } from '../../stores/campaign'

export type Character = CharacterView<PipsAndLevelUp>

export const useCampaign = useCampaignOf<PipsAndLevelUp>
