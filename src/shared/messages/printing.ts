import type { Catalogue } from './catalogue'

export const documents = {
  sheets: ['Sheets', 'Fiches'],
  overview: ['Party overview', 'Vue du groupe'],
  report: ['Evening’s report', 'Compte rendu'],
  blank: ['Blank sheet', 'Fiche vierge'],
} satisfies Catalogue

export const paper = {
  sinceLast: ['Since your last sheet', 'Depuis votre dernière fiche'],
  new: ['new', 'nouveau'],
  kept: ['{count} kept from before', 'dont {count} d’avant'],
  ready: ['ready', 'prête'],
  abilities: ['Abilities', 'Capacités'],
  jottings: ['Notes', 'Notes'],
  marksKey: ['* {mark}', '* {mark}'],
  pipsKey: ['({marks})', '({marks})'],
  quietGame: ['Nothing went up in this game.', 'Rien n’a progressé dans cette partie.'],
  pipsHint: [
    'A skill is ready when its boxes are full. {count} ready skills bring a level at the next Rest.',
    'Une compétence est prête quand ses cases sont pleines. {count} compétences prêtes donnent un niveau au prochain Repos.',
  ],
} satisfies Catalogue

export const print = {
  what: ['Document', 'Document'],
  who: ['For whom', 'Pour qui'],
  everyone: ['Everyone', 'Tout le monde'],
  changed: ['Changed since last printed', 'Modifiés depuis l’impression'],
  selection: ['A selection', 'Une sélection'],
  again: ['The last print again, same marks', 'La dernière impression, mêmes repères'],
  'status-never': ['never printed', 'jamais imprimé'],
  'status-changed': ['changed', 'modifié'],
  'status-current': ['up to date', 'à jour'],
  paper: ['Paper', 'Papier'],
  a4: ['A4', 'A4'],
  letter: ['Letter', 'Letter'],
  latestGame: ['The latest', 'La dernière'],
  toPrinter: ['Print…', 'Imprimer…'],
  toPdf: ['Save PDF…', 'Enregistrer le PDF…'],
  toPdfs: ['One PDF each…', 'Un PDF par fiche…'],
  copy: ['Copy as Markdown', 'Copier en Markdown'],
  copied: ['The report is on the clipboard.', 'Le compte rendu est dans le presse-papiers.'],
  printed: ['Sent to the printer.', 'Envoyé à l’imprimante.'],
  printing: ['Preparing the pages…', 'Préparation des pages…'],
  preview: ['Preview', 'Aperçu'],
  page: ['Page {page} of {pages}', 'Page {page} sur {pages}'],
  nobodyChanged: ['Nobody has changed since the last print.', 'Personne n’a changé depuis la dernière impression.'],
  nobodyHint: [
    'Choose other {characters} on the left, or print a blank sheet.',
    'Choisissez d’autres {characters} à gauche, ou imprimez une fiche vierge.',
  ],
} satisfies Catalogue
