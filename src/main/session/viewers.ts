import { entryPhrase } from '@shared/events'
import type { Phrase } from '@shared/refusal'
import type { CampaignView, PlayerView } from '@shared/views'
import type { CampaignFile } from '../campaign/file'
import { renamer } from '../campaign/history'
import type { Entry } from '../campaign/journal'
import { partyView, sheetsView } from '../views/party'

export type Viewer = { role: 'gm' } | { role: 'player'; character: string }
export type ViewOf<V extends Viewer> = V extends { role: 'gm' } ? CampaignView : PlayerView

/** Each view is built up from what its viewer may see, and never cut down from the GM's. */
export function viewFor<V extends Viewer>(viewer: V, file: CampaignFile): ViewOf<V> {
  return (viewer.role === 'gm' ? gmView(file) : playerView(file, viewer.character)) as ViewOf<V>
}

function gmView({ campaign, journal, path, revision }: CampaignFile): CampaignView {
  const title = (entry: Entry | undefined): Phrase | null =>
    entry ? entryPhrase(entry.events.map(renamer(campaign))) : null
  const withActorFile = Object.entries(campaign.keptFiles ?? {}).flatMap(([id, { actor }]) => (actor ? id : []))
  const [undo, redo] = [title(journal.toUndo()), title(journal.toRedo())]
  return { ...partyView(campaign), path, revision, undo, redo, withActorFile }
}

function playerView({ campaign, revision }: CampaignFile, id: string): PlayerView {
  const character = campaign.characters[id]
  return { ...sheetsView(campaign, character ? [character] : []), revision }
}
