export const tests = {
  passes: '{count} réussite | {count} réussites',
  fails: '{count} échec | {count} échecs',
  tests: '{count} test | {count} tests',
  passesButton: 'Réussi',
  failsButton: 'Échec',
  passesWord: 'réussite',
  failsWord: 'échec',
  passesLetter: 'R',
  failsLetter: 'É',
  testsLetter: 'R/É',
  keys: 'Tapez R pour une réussite, ou E pour un échec. Avec Maj, vous en retirez.',
  toOpen: 'Tests pour l’apprendre : {made} sur {needed}',
  cannotOpen: '{subject} ne peut pas s’apprendre tant que la fiche de {name} n’a pas de valeur en {attribute}.',
  aValueFor: 'une valeur en {attribute}',
  needs: 'Pour passer à {to} : {missing}',
  stillNeeds: '{name}, {subject}, pour passer à {to} : {missing}',
  none: 'Aucun test n’est noté.',
  noneFor: '{name} : aucun test n’est noté.',
  screenHint:
    'Notez chaque test dans Groupe : une compétence monte dès qu’elle en a assez. Les plus proches sont en tête.',
  sheetHint:
    'R : réussites. É : échecs. Une compétence à N monte avec N réussites et N − {fewer} échecs. À 0, elle compte les deux, et passe à {level} quand leur total atteint {attribute}.',
  overviewKey: '(réussites/échecs)',
  risesWith: 'Une compétence à N gagne 1 dès qu’elle compte N réussites et {fails} échecs, jusqu’à {cap}.',
  opensWith: 'Une compétence à 0 passe à {level} quand le total de ses réussites et de ses échecs atteint {attribute}.',
}

export const passAndFail = {
  tallies: { passes: 'réussites', fails: 'échecs', tests: 'tests' },
  parts: { tallying: 'décompte des réussites et des échecs' },
  refusals: { 'at-highest-level': '{name} : {subject} est au plus haut niveau, et ne compte plus ses tests.' },
  problems: { 'above-highest-level': 'ne peut pas dépasser le niveau le plus haut' },
  events: {
    passed: '{name} réussit un test de {subject}',
    failed: '{name} échoue à un test de {subject}',
    'passed-untallied': '{name} réussit un test de {subject}, qui n’a pas de place pour une réussite',
    'failed-untallied': '{name} échoue à un test de {subject}, qui n’a pas de place pour un échec',
    'skill-rose': '{name} progresse en {subject}, {from} → {to}',
    'skill-opened': '{name} apprend {subject}, {from} → {to}',
  },
  ruleLabels: {
    tallying: 'Réussites et échecs',
    fewerFails: 'Échecs de moins que de réussites',
    highestLevel: 'Niveau le plus haut',
    opensWith: 'Tests pour apprendre une compétence',
    opensAt: 'Niveau une fois apprise',
  },
}
