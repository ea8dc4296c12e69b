import type { Catalogue } from './catalogue'

export const exchangeRefusals = {
  'import-empty': ['{file} is empty.', '{file} est vide.'],
  'import-unknown-format': [
    '{file} is not a CSV, TSV, XLSX or JSON file. From a spreadsheet, save it as XLSX with no password, or as CSV.',
    '{file} n’est pas un fichier CSV, TSV, XLSX ou JSON. Depuis un tableur, enregistrez-le en XLSX sans mot de passe, ou en CSV.',
  ],
  'import-damaged': [
    '{file} is damaged or cut short. Open it in a spreadsheet, and save it again.',
    '{file} est endommagé ou tronqué. Ouvrez-le dans un tableur, puis enregistrez-le de nouveau.',
  ],
  'import-no-layout': [
    'No party was found in {file}. Write “Skill” above a column of skills, or “Character” above a column of names.',
    'Aucun groupe n’a été trouvé dans {file}. Écrivez « Compétence » au-dessus d’une colonne de compétences, ou « Personnage » au-dessus d’une colonne de noms.',
  ],
  'import-bad-json': ['{file} is not valid JSON: {cause}', '{file} n’est pas du JSON valide : {cause}'],
  'import-unknown-json': [
    '{place} is not a Quartermaster party, a Dhole’s House investigator, or a Foundry VTT actor of CoC7, brp, dragonbane or deltagreen.',
    '{place} n’est ni un groupe Quartermaster, ni un investigateur de Dhole’s House, ni un acteur Foundry VTT de CoC7, brp, dragonbane ou deltagreen.',
  ],
  'import-too-new': [
    '{file} comes from a newer Quartermaster. Update Quartermaster to import it.',
    '{file} vient d’un Quartermaster plus récent. Mettez Quartermaster à jour pour l’importer.',
  ],
  'import-bad-quotes': [
    '{place}: a quotation mark opens a cell and does not close it.',
    '{place} : un guillemet ouvre une cellule sans la fermer.',
  ],
  'import-unreadable': ['{place}: “{text}” is not {expected}.', '{place} : « {text} » n’est pas {expected}.'],
  'import-bad-name': ['{where}: the name “{name}” {problem}.', '{where} : le nom « {name} » {problem}.'],
  'import-bad-value': ['{where}: {subject} {problem}.', '{where} : {subject} {problem}.'],
  'import-bad-field': ['{where}: {place} {problem}.', '{where} : {place} {problem}.'],
  'import-refused': ['{place}: {cause}', '{place} : {cause}'],
  'import-conflict': [
    '{name} has {subject} twice: {first} and {second}. Keep one of them.',
    '{name} a deux fois {subject} : {first} et {second}. N’en gardez qu’un.',
  ],
  'import-twins': [
    '{name} is listed twice ({first} and {second}). Rename or remove one.',
    '{name} figure deux fois ({first} et {second}). Renommez ou retirez l’un des deux.',
  ],
  'import-already-there': [
    '{names} is already in this campaign, so nothing was imported. Add --update to make the changes listed. | {names} are already in this campaign, so nothing was imported. Add --update to make the changes listed.',
    '{names} fait déjà partie de cette campagne, et rien n’a été importé. Ajoutez --update pour appliquer les changements indiqués. | {names} font déjà partie de cette campagne, et rien n’a été importé. Ajoutez --update pour appliquer les changements indiqués.',
  ],
  'import-changed': [
    'The file has changed since the preview, so nothing was imported. Check the preview again.',
    'Le fichier a changé depuis l’aperçu, et rien n’a été importé. Vérifiez de nouveau l’aperçu.',
  ],
  'import-stray-choice': [
    '“{name}” is not one of this import’s unknown skills.',
    '« {name} » n’est pas une des compétences inconnues de cet import.',
  ],
  'import-too-large': ['{file} is past the limit of {most} {things}.', '{file} dépasse la limite de {most} {things}.'],
  'import-too-heavy': [
    'Together, these files are past the limit of {megabytes} MB. Import them a few at a time.',
    'Ensemble, ces fichiers dépassent la limite de {megabytes} Mo. Importez-les en plusieurs fois.',
  ],
  'import-needs-campaign': [
    '{file} is not a campaign. To import it, open or create a campaign first, then drop it again.',
    '{file} n’est pas une campagne. Pour l’importer, ouvrez ou créez d’abord une campagne, puis déposez-le de nouveau.',
  ],
  'drop-one-campaign': [
    'Drop a campaign on its own, with no other file.',
    'Déposez une campagne seule, sans autre fichier.',
  ],
  'drop-no-file': [
    'That is not a file on this computer. Save it first, then drop it.',
    'Ce n’est pas un fichier de cet ordinateur. Enregistrez-le d’abord, puis déposez-le.',
  ],
  'export-format': [
    '{path} must end in one of these: {choices}.',
    '{path} doit se terminer par l’une de ces extensions : {choices}.',
  ],
} satisfies Catalogue

export const exchange = {
  // Places in a file.
  place: ['{parts}', '{parts}'],
  tab: ['tab “{tab}”', 'onglet « {tab} »'],
  row: ['row {row}', 'ligne {row}'],
  column: ['column {column}', 'colonne {column}'],
  cell: ['cell {column}{row}', 'cellule {column}{row}'],
  at: ['{place}: {what}', '{place} : {what}'],
  valueAt: ['{value} ({place})', '{value} ({place})'],

  'expected-level': ['a level such as 4, or 4* if it is marked', 'un niveau comme 4, ou 4* s’il est marqué'],
  'expected-number': ['a whole number', 'un nombre entier'],
  'expected-yesOrNo': ['a yes or a no', 'un oui ou un non'],
  'limit-characters': ['{characters}', '{characters}'],
  'limit-skills': ['skills', 'compétences'],
  'limit-sections': ['sections', 'sections'],
  'limit-figures': ['values', 'valeurs'],
  'limit-steps': ['changes', 'modifications'],
  'limit-rows': ['rows', 'lignes'],
  'limit-columns': ['columns', 'colonnes'],
  'limit-cells': ['cells', 'cellules'],
  'limit-nesting': ['levels of nesting', 'niveaux d’imbrication'],
  'limit-unpacked': ['MB once unpacked', 'Mo une fois décompressé'],

  // What was not placed, or not taken as written.
  notPlaced: ['“{text}” could not be placed.', '« {text} » n’a pas trouvé de place.'],
  aboveHeader: ['“{text}” is above the header, and was passed over.', '« {text} » précède l’en-tête et a été ignoré.'],
  noPartyHere: ['No party was found here.', 'Aucun groupe n’a été trouvé ici.'],
  notASkill: [
    '“{label}” was left out: this game has nothing of that name, and “{text}” is not a level.',
    '« {label} » a été écarté : rien ne porte ce nom dans ce jeu, et « {text} » n’est pas un niveau.',
  ],
  notInThisGame: ['{subject} has no place in this game.', '{subject} n’a pas sa place dans ce jeu.'],
  takesNoMark: ['Only a skill takes a {mark}.', 'Seule une compétence reçoit des {marks}.'],
  markRefused: ['Not marked as written. {cause}', 'Marque non reprise. {cause}'],
  readAs: ['“{text}” was read as {value}.', '« {text} » a été lu comme {value}.'],
  fameGap: [
    'A deed worth {gap} brings {name}’s Fame to {fame}.',
    'Un exploit de {gap} porte la Renommée de {name} à {fame}.',
  ],
  sectionKept: [
    '{skill} stays in its section, and does not move to {section}.',
    '{skill} reste dans sa section, sans passer dans {section}.',
  ],
  otherGame: ['This was made for another game ({game}).', 'Ceci a été fait pour un autre jeu ({game}).'],
  notRead: ['Quartermaster does not keep these: {fields}.', 'Quartermaster ne garde pas ceci : {fields}.'],
  noValue: [
    '{skill} was left out, because “{text}” gives no level.',
    '{skill} a été écarté, car « {text} » ne donne pas de niveau.',
  ],
  repeated: [
    '{skill} is listed again with another level, and was named “{name}”.',
    '{skill} revient avec un autre niveau, et a été nommé « {name} ».',
  ],

  // The preview.
  fileKinds: ['Spreadsheets and character files', 'Tableurs et fiches de personnage'],
  pasted: ['Pasted text', 'Texte collé'],
  toAdd: ['New {characters}', 'Nouveaux {characters}'],
  alreadyHere: ['Already in this campaign', 'Déjà dans cette campagne'],
  unknownSkills: ['Skills that this campaign lacks', 'Compétences absentes de cette campagne'],
  listChanges: ['Changes to the skill list', 'Changements dans la liste des compétences'],
  notes: ['Not placed, or not as written', 'Non repris, ou repris autrement'],
  skillCount: ['{count} skill | {count} skills', '{count} compétence | {count} compétences'],
  markCount: ['{count} {mark} | {count} {marks}', '{count} {mark} | {count} {marks}'],
  unchanged: ['{name}: no change', '{name} : aucun changement'],
  'skill-added': ['{name}: added', '{name} : ajoutée'],
  'skill-addedTo': ['{name}: added to {section}', '{name} : ajoutée à {section}'],
  mayMean: [
    '{line}. If it means {near}, use --match "{name}={near}"',
    '{line}. S’il s’agit de {near}, utilisez --match "{name}={near}"',
  ],
  'skill-matched': ['{name}: read as {near}', '{name} : lue comme {near}'],
  'skill-left-out': ['{name}: left out', '{name} : écartée'],
  entryTitle: ['Import of {files}', 'Import de {files}'],
  imported: ['Imported, as one step of undo.', 'Import effectué. Il s’annule en une seule fois.'],
  dryRun: ['This was a dry run, and nothing was written.', 'Ce n’était qu’un essai, et rien n’a été écrit.'],
  nothingToDo: ['There is nothing to add or change.', 'Il n’y a rien à ajouter ni à changer.'],

  // Headings of exported files. Those of the party must be words that an import knows.
  skill: ['Skill', 'Compétence'],
  section: ['Section', 'Section'],
  neverMarked: ['Never marked', 'Jamais marquée'],
  placeholder: ['(name {number})', '(nom {number})'],
  retired: ['Retired', 'À la retraite'],
  deeds: ['Deeds', 'Exploits'],
  entry: ['Entry', 'Entrée'],
  game: ['Game', 'Partie'],
  time: ['Time (UTC)', 'Heure (UTC)'],
  character: ['Character', 'Personnage'],
  subject: ['Subject', 'Objet'],
  event: ['Event', 'Événement'],
  status: ['Status', 'État'],
  balance: ['Balance', 'Solde'],
  'status-done': ['done', 'fait'],
  'status-undone': ['undone', 'annulé'],
  'status-taken-back': ['taken back', 'retiré'],
  party: ['Party', 'Groupe'],
  history: ['History', 'Historique'],
  ledger: ['XP ledger', 'Registre des XP'],
  template: ['Empty template', 'Modèle vide'],
} satisfies Catalogue
