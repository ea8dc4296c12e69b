export const documents = {
  sheets: 'Fiches',
  overview: 'Vue du groupe',
  report: 'Compte rendu',
  blank: 'Fiche vierge',
}

export const paper = {
  sinceLast: 'Depuis votre dernière fiche',
  new: 'nouveau',
  removed: 'retrait',
  formerTrait: 'Une ancienne compétence ou spécialité',
  kept: 'dont {count} d’avant',
  ready: 'prête',
  abilities: 'Capacités',
  jottings: 'Notes',
  marksKey: '* {mark}',
  pipsKey: '({marks})',
  quietGame: 'Rien n’a progressé dans cette partie.',
  pipsHint:
    'Une compétence est prête quand ses cases sont pleines. {count} compétences prêtes donnent un niveau au prochain Repos.',
}

export const print = {
  what: 'Document',
  who: 'Pour qui',
  everyone: 'Tout le monde',
  changed: 'Modifiés depuis l’impression',
  selection: 'Une sélection',
  again: 'La dernière impression, mêmes repères',
  'status-never': 'jamais imprimé',
  'status-changed': 'modifié',
  'status-current': 'à jour',
  paper: 'Papier',
  a4: 'A4',
  letter: 'Letter',
  latestGame: 'La dernière',
  toPrinter: 'Imprimer…',
  toPdf: 'Enregistrer le PDF…',
  toPdfs: 'Un PDF par fiche…',
  copy: 'Copier en Markdown',
  copied: 'Le compte rendu est dans le presse-papiers.',
  printed: 'Envoyé à l’imprimante.',
  printing: 'Préparation des pages…',
  preview: 'Aperçu',
  page: 'Page {page} sur {pages}',
  nobodyChanged: 'Personne n’a changé depuis la dernière impression.',
  nobodyHint: 'Choisissez d’autres {characters} à gauche, ou imprimez une fiche vierge.',
}
