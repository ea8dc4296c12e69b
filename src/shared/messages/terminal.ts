import type { Catalogue } from './catalogue'

export const terminal = {
  created: ['Created {path}, for {game}.', '{path} a été créé, pour {game}.'],
  heading: ['{name} · {rules} · game {game}', '{name} · {rules} · partie {game}'],
  nobody: ['There are no {characters} yet.', 'Il n’y a pas encore de {characters}.'],
  atLine: ['Line {line}: {message}', 'Ligne {line} : {message}'],
  nothingWritten: ['Nothing was written.', 'Rien n’a été écrit.'],
  sound: [
    '{path} is sound: its {count} entry adds up to its sheets. | {path} is sound: its {count} entries add up to its sheets.',
    '{path} est sain : son historique de {count} entrée correspond aux fiches. | {path} est sain : son historique de {count} entrées correspond aux fiches.',
  ],
  rebuilt: ['The sheets were rebuilt from the history.', 'Les fiches ont été reconstruites depuis l’historique.'],
  backedUp: ['Backed up to {path}.', 'Sauvegardé dans {path}.'],
  backupOffered: [
    'The latest backup is from {date}, game {game}. To restore it: quartermaster restore "{path}" {name}',
    'La dernière sauvegarde date du {date}, partie {game}. Pour la restaurer : quartermaster restore "{path}" {name}',
  ],
  restored: [
    'Restored {path}. What it held before is kept in {kept}.',
    '{path} a été restauré. Son contenu précédent est gardé dans {kept}.',
  ],
  restoredMissing: ['Restored {path}.', '{path} a été restauré.'],
  written: ['Wrote {path}.', '{path} a été écrit.'],
  nobodyChanged: [
    'Nobody has changed since the last print, so nothing was written.',
    'Personne n’a changé depuis la dernière impression, et rien n’a été écrit.',
  ],
  expected: [
    '{name}: {levels} levels on average, in the best order',
    '{name} : {levels} niveaux en moyenne, dans le meilleur ordre',
  ],
  approximate: [
    '{name}: about {levels} levels on average (past {most} marks the order is approximate)',
    '{name} : environ {levels} niveaux en moyenne (au-delà de {most} marques, l’ordre est approché)',
  ],
  needs: ['{name} still needs: {needs}', 'Il manque à {name} : {needs}'],
  mayLevel: ['{name} has enough ready skills for a level.', '{name} a assez de compétences prêtes pour un niveau.'],
} satisfies Catalogue
