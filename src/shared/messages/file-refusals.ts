import type { Catalogue } from './catalogue'

export const fileRefusals = {
  'file-missing': ['There is no file at {path}.', 'Il n’y a pas de fichier à l’emplacement {path}.'],
  'file-gone': [
    '{path} is no longer there, so nothing was saved. Put it back, or save a copy elsewhere and go on.',
    '{path} a disparu, et rien n’a été enregistré. Remettez-le, ou enregistrez une copie ailleurs pour continuer.',
  ],
  'file-exists': [
    '{path} already exists, and was left as it is. Choose another name.',
    '{path} existe déjà et reste intact. Choisissez un autre nom.',
  ],
  'file-is-folder': ['{path} is a folder, not a file.', '{path} est un dossier, pas un fichier.'],
  'file-too-big': ['{path} is larger than the limit of {megabytes} MB.', '{path} dépasse la limite de {megabytes} Mo.'],
  'file-denied': [
    'The system does not allow access to {path}. Check its permissions, or choose another place.',
    'Le système refuse l’accès à {path}. Vérifiez ses droits, ou choisissez un autre emplacement.',
  ],
  'folder-missing': [
    '{path} cannot be written, because its folder does not exist.',
    '{path} ne peut pas être écrit, car son dossier n’existe pas.',
  ],
  'file-read-only': [
    '{path} is read-only, so nothing was saved. Make it writable, or save a copy elsewhere and go on.',
    '{path} est en lecture seule, et rien n’a été enregistré. Autorisez l’écriture, ou enregistrez une copie ailleurs pour continuer.',
  ],
  'disk-full': [
    'The disk that holds {path} is full, so nothing was saved. Free some space, or save a copy elsewhere.',
    'Le disque de {path} est plein, et rien n’a été enregistré. Libérez de la place, ou enregistrez une copie ailleurs.',
  ],
  'disk-error': [
    'The disk failed on {path} ({cause}), so nothing was saved. It may be full or disconnected.',
    'Le disque a échoué sur {path} ({cause}), et rien n’a été enregistré. Il est peut-être plein ou débranché.',
  ],
  'file-busy': [
    'Another program is using {path}, so nothing was saved. Try again in a moment.',
    'Un autre programme utilise {path}, et rien n’a été enregistré. Réessayez dans un instant.',
  ],
  'file-replaced': [
    'Another program, perhaps a sync tool, replaced {path}. Check what it holds now before you go on.',
    'Un autre programme, peut-être un outil de synchronisation, a remplacé {path}. Vérifiez son contenu avant de continuer.',
  ],
  'stale-view': [
    'The campaign was changed elsewhere a moment ago, so nothing was done. The screen is now up to date.',
    'La campagne vient d’être modifiée ailleurs, et rien n’a été fait. L’écran est maintenant à jour.',
  ],
  'file-empty': [
    '{path} is empty, and was left as it is. Restore a backup, or let your sync tool finish.',
    '{path} est vide et reste intact. Restaurez une sauvegarde, ou laissez la synchronisation se terminer.',
  ],
  'file-foreign': [
    '{path} is not a Quartermaster campaign, and was left as it is. To bring in a party, import it.',
    '{path} n’est pas une campagne Quartermaster et reste intact. Pour reprendre un groupe, importez-le.',
  ],
  'file-damaged': [
    '{path} is damaged or cut short, and was left as it is. Restore a backup.',
    '{path} est endommagé ou tronqué, et reste intact. Restaurez une sauvegarde.',
  ],
  'file-altered': [
    'Another program has altered the tables of {path}, so it is not safe to open. Restore a backup.',
    'Un autre programme a modifié les tables de {path}, et l’ouvrir n’est pas sûr. Restaurez une sauvegarde.',
  ],
  'file-too-new': [
    '{path} comes from a newer Quartermaster (format {version}). Update Quartermaster to open it.',
    '{path} vient d’un Quartermaster plus récent (format {version}). Mettez Quartermaster à jour pour l’ouvrir.',
  ],
  'sheets-wrong': [
    'The sheets in {path} differ from its history, at {place}. Rebuild them from the history: check --rebuild.',
    'Les fiches de {path} diffèrent de son historique, à {place}. Reconstruisez-les depuis l’historique : check --rebuild.',
  ],
  'journal-broken': [
    'The history in {path} does not add up at entry {entry}. Restore a backup.',
    'L’historique de {path} est incohérent à l’entrée {entry}. Restaurez une sauvegarde.',
  ],
  'would-overwrite-campaign': [
    '{path} is a campaign, and was left as it is. Choose another name.',
    '{path} est une campagne et reste intact. Choisissez un autre nom.',
  ],
  'no-backup': ['No such backup of {path} was found.', 'Aucune sauvegarde correspondante de {path} n’a été trouvée.'],
  'other-campaign': [
    'That backup belongs to another campaign than {path}.',
    'Cette sauvegarde appartient à une autre campagne que {path}.',
  ],
  'backup-failed': ['The backup failed: {cause}', 'La sauvegarde a échoué : {cause}'],
  'unknown-ruleset': [
    '“{name}” is neither a ruleset file nor one of these games: {choices}.',
    '« {name} » n’est ni un fichier de règles ni l’un de ces jeux : {choices}.',
  ],
  'bad-ruleset': [
    'The ruleset {path} is faulty: {place} {problem}.',
    'Les règles {path} sont incorrectes : {place} {problem}.',
  ],
  'bad-ruleset-json': [
    'The ruleset {path} is not valid JSON: {cause}',
    'Les règles {path} ne sont pas du JSON valide : {cause}',
  ],
  'ruleset-too-new': [
    'The ruleset {path} comes from a newer Quartermaster. Update Quartermaster to use it.',
    'Les règles {path} viennent d’un Quartermaster plus récent. Mettez Quartermaster à jour.',
  ],
  'bad-picture': [
    '{path} is not a PNG or JPEG picture of a usable size.',
    '{path} n’est pas une image PNG ou JPEG d’une taille utilisable.',
  ],
  'no-campaign': ['Open a campaign first.', 'Ouvrez d’abord une campagne.'],
  'no-display': [
    'There is no display to open a window on. Every command in --help works without one.',
    'Il n’y a pas d’écran où ouvrir une fenêtre. Toutes les commandes de --help s’en passent.',
  ],
  'unknown-sender': [
    'Only Quartermaster’s own window may ask that.',
    'Seule la fenêtre de Quartermaster peut demander cela.',
  ],
  'not-chosen': ['That file was not chosen in this window.', 'Ce fichier n’a pas été choisi dans cette fenêtre.'],
  'bad-request': [
    'The window sent a faulty request: {place} {problem}.',
    'La fenêtre a envoyé une requête incorrecte : {place} {problem}.',
  ],
  cancelled: ['Cancelled. Nothing was changed.', 'Annulé. Rien n’a été modifié.'],
  'out-of-memory': [
    'That needs more memory than is allowed, so nothing was changed.',
    'Cela demande plus de mémoire qu’il n’est permis, et rien n’a été modifié.',
  ],
  'nothing-to-print': ['There is nobody to print.', 'Il n’y a personne à imprimer.'],
  'print-not-recorded': [
    'The sheets were printed, but the campaign could not note that. {cause}',
    'Les fiches sont imprimées, mais la campagne n’a pas pu le noter. {cause}',
  ],
  'no-printer': [
    'No printer was found. Save a PDF instead, or set a printer up in the system’s settings.',
    'Aucune imprimante n’a été trouvée. Enregistrez un PDF, ou ajoutez une imprimante dans les réglages du système.',
  ],
  'print-failed': [
    'Printing failed ({cause}), and nothing counts as printed.',
    'L’impression a échoué ({cause}), et rien ne compte comme imprimé.',
  ],
  unexpected: [
    'Something unexpected went wrong ({cause}). The details are in the log.',
    'Une erreur inattendue est survenue ({cause}). Les détails sont dans le journal d’erreurs.',
  ],
} satisfies Catalogue
