import type { PassAndFail } from '@main/rules/mechanisms/pass-and-fail/types'
import type { CharacterView } from '@shared/views'
import { useCampaignOf } from '../../stores/campaign'

export type Character = CharacterView<PassAndFail>

export const useCampaign = useCampaignOf<PassAndFail>
