import type { Catalogue } from './catalogue'

export const ruleRefusals = {
  'bad-step': ['{place} {problem}.', '{place} {problem}.'],
  'bad-json': ['This is not valid JSON: {cause}', 'Ce n’est pas du JSON valide : {cause}'],
  'unknown-step': ['There is no step called “{step}” here.', 'Aucune étape ne s’appelle « {step} » ici.'],
  'not-in-this-game': ['{game} has no {part}.', '{game} n’a pas de {part}.'],
  'too-many': ['No more than {most} of these are allowed.', 'La limite de {most} est atteinte.'],
  'unknown-character': ['No {character} is called “{name}”.{hint}', 'Aucun {character} ne s’appelle « {name} ».{hint}'],
  'unknown-skill': [
    'This campaign has no skill called “{name}”.{hint}',
    'Cette campagne n’a pas de compétence « {name} ».{hint}',
  ],
  'unknown-section': [
    'This campaign has no section called “{name}”.{hint}',
    'Cette campagne n’a pas de section « {name} ».{hint}',
  ],
  'unknown-attribute': [
    'This game has no attribute called “{name}”.{hint}',
    'Ce jeu n’a pas d’attribut « {name} ».{hint}',
  ],
  'unknown-pool': ['This game has no pool called “{name}”.{hint}', 'Ce jeu n’a pas de réserve « {name} ».{hint}'],
  'unknown-speciality': [
    'This {character} has no speciality “{name}” under that skill.{hint}',
    'Ce {character} n’a pas de spécialité « {name} » sous cette compétence.{hint}',
  ],
  'unknown-game': ['There is no game {game} yet.', 'Il n’y a pas encore de partie {game}.'],
  'unknown-house-rule': [
    'This game has no house rule “{rule}”. It has: {choices}.',
    'Ce jeu n’a pas de règle maison « {rule} ». Il a : {choices}.',
  ],
  'bad-house-rule': [
    'The house rule “{rule}” cannot take that value: it {problem}.',
    'La règle maison « {rule} » ne peut pas prendre cette valeur : elle {problem}.',
  ],
  'no-skill-named': ['Name a skill.', 'Indiquez une compétence.'],
  'no-fame-given': [
    'Give the deed an amount of Fame, or an outcome.',
    'Donnez à l’exploit un montant de Renommée, ou une issue.',
  ],
  'listed-twice': ['{subject} is listed twice.', '{subject} figure deux fois.'],
  'out-of-range': [
    '{subject} goes from {min} to {max}, so it cannot be {found}.',
    '{subject} va de {min} à {max} et ne peut donc pas valoir {found}.',
  ],
  'duplicate-character': ['{name} is already in this campaign.', '{name} fait déjà partie de cette campagne.'],
  'duplicate-skill': ['There is already a skill called “{name}”.', 'Il existe déjà une compétence « {name} ».'],
  'duplicate-section': ['There is already a section called “{name}”.', 'Il existe déjà une section « {name} ».'],
  'duplicate-speciality': [
    '{name} already has {subject} under that skill, or is waiting for it.',
    '{name} a déjà {subject} sous cette compétence, ou l’attend.',
  ],
  'section-takes-no-skills': ['{section} holds specialities only.', '{section} ne contient que des spécialités.'],
  'character-retired': [
    '{name} has retired. Bring them back first.',
    '{name} a pris sa retraite. Il faut d’abord son retour.',
  ],
  'not-retired': ['{name} has not retired.', '{name} n’a pas pris sa retraite.'],
  'nobody-present': ['Nobody is at this game.', 'Personne n’est à cette partie.'],
  'skill-retired': [
    '{subject} has been retired from this campaign.',
    '{subject} ne fait plus partie de cette campagne.',
  ],
  'never-marked': ['{subject} never takes a {mark}.', '{subject} ne reçoit jamais de {mark}.'],
  'skill-at-zero': [
    '{name} has {subject} at 0. Only training takes it to 1.',
    '{name} a {subject} à 0. Seul l’apprentissage mène à 1.',
  ],
  'already-marked': ['{name} already has a {mark} on {subject}.', '{name} a déjà marqué {subject}.'],
  'not-marked': ['{name} has no {mark} on {subject}.', '{name} n’a pas de {mark} sur {subject}.'],
  'already-rolled': [
    '{name} has already rolled for {subject} in this game.',
    '{name} a déjà lancé pour {subject} dans cette partie.',
  ],
  'validation-stopped': [
    '{name}’s validation has stopped for this game. The GM can reopen it.',
    'La validation de {name} est close pour cette partie. Le MJ peut la rouvrir.',
  ],
  'not-stopped': ['{name}’s validation has not stopped.', 'La validation de {name} n’est pas close.'],
  'too-few-xp': ['{subject} costs {cost} XP, and {name} has {xp}.', '{subject} coûte {cost} XP, et {name} en a {xp}.'],
  'no-chance': ['No roll can raise {subject} for {name}.', 'Aucun jet ne peut augmenter {subject} pour {name}.'],
  'at-cap': ['{subject} cannot rise past {cap} this way.', '{subject} ne peut pas dépasser {cap} ainsi.'],
  'nothing-to-roll': ['There is nothing that can be rolled.', 'Il n’y a rien à lancer.'],
  'no-flat-gain': ['This game offers no flat gain.', 'Ce jeu ne propose pas de gain fixe.'],
  'no-ability-due': ['{name} has earned no ability to name.', '{name} n’a gagné aucune capacité à nommer.'],
  'impossible-die': ['A d{sides} cannot show {face}.', 'Un d{sides} ne peut pas donner {face}.'],
  'too-few-dice': [
    'The rules ask for another die, a d{sides}, after the {given} given.',
    'Les règles demandent un autre dé, un d{sides}, en plus des {given} donnés.',
  ],
  'too-many-dice': [
    'The rules ask for {count} die here, not {given}. | The rules ask for {count} dice here, not {given}.',
    'Les règles demandent ici {count} dé, et non {given}. | Les règles demandent ici {count} dés, et non {given}.',
  ],
  'no-such-request': [
    '{name} has no request waiting for “{subject}” under that skill.',
    '{name} n’a aucune demande en attente pour « {subject} » sous cette compétence.',
  ],
  'already-training': ['{name} is already in training.', '{name} suit déjà un apprentissage.'],
  'not-training': ['{name} is not in training.', '{name} ne suit aucun apprentissage.'],
  'training-not-due': [
    '{name}’s training has {count} day to go. | {name}’s training has {count} days to go.',
    'Il reste {count} jour à l’apprentissage de {name}. | Il reste {count} jours à l’apprentissage de {name}.',
  ],
  'already-in-phase': ['The party is already in the {phase} phase.', 'Le groupe est déjà en phase {phase}.'],
  'already-ready': [
    '{subject} is ready, and takes no more {marks} until it advances.',
    '{subject} est prête et ne reçoit plus de {marks} avant de progresser.',
  ],
  'not-ready': ['{subject} is not ready for {name}.', '{subject} n’est pas prête pour {name}.'],
  'too-few-ready': [
    '{name} has {ready} of the {needed} ready skills that a level takes.',
    '{name} a {ready} des {needed} compétences prêtes qu’il faut pour un niveau.',
  ],
  'not-resting': ['{name} can level up on entering Rest.', '{name} pourra monter de niveau en entrant en Repos.'],
  'ready-during-rest': [
    '{name} became ready during this Rest, and waits for the next.',
    '{name} a rempli les conditions pendant ce Repos, et attend le suivant.',
  ],
  'already-levelled': ['{name} has taken this Rest’s level.', '{name} a déjà pris le niveau de ce Repos.'],
  'wrong-skill-count': [
    'Choose exactly {count} ready skill. | Choose exactly {count} different ready skills.',
    'Choisissez exactement {count} compétence prête. | Choisissez exactement {count} compétences prêtes différentes.',
  ],
  'perks-off': ['Perks are off in this campaign.', 'Les atouts sont désactivés dans cette campagne.'],
  'nothing-to-undo': ['There is nothing to undo.', 'Il n’y a rien à annuler.'],
  'nothing-to-redo': ['There is nothing to redo.', 'Il n’y a rien à rétablir.'],
  'unknown-entry': [
    'Entry {entry} is not in force, so it cannot be taken back.',
    'L’entrée {entry} n’est pas en vigueur et ne peut donc pas être retirée.',
  ],
  'not-one-character': [
    'Entry {entry} concerns the whole campaign. Only Undo can reverse it.',
    'L’entrée {entry} concerne toute la campagne. Seul Annuler peut la défaire.',
  ],
  'later-entry-depends': [
    'Entry {entry} cannot be taken back, because this depends on it: {dependents}.',
    'L’entrée {entry} ne peut pas être retirée, car ceci en dépend : {dependents}.',
  ],
} satisfies Catalogue

export const problems = {
  whole: ['The whole of it', 'L’ensemble'],
  didYouMean: ["{' '}Did you mean “{name}”?", "{' '}Vouliez-vous dire « {name} » ?"],
  missing: ['is missing', 'manque'],
  empty: ['cannot be empty', 'ne peut pas être vide'],
  'not-number': ['must be a whole number, not {found}', 'doit être un nombre entier, et non {found}'],
  'not-text': ['must be text, not {found}', 'doit être du texte, et non {found}'],
  'not-boolean': ['must be true or false, not {found}', 'doit valoir true ou false, et non {found}'],
  'not-list': ['must be a list, not {found}', 'doit être une liste, et non {found}'],
  'not-object': ['must be a JSON object, not {found}', 'doit être un objet JSON, et non {found}'],
  'not-one-of': ['must be one of {choices}, not {found}', 'doit valoir {choices}, et non {found}'],
  'too-small': ['must be at least {least}, not {found}', 'doit valoir au moins {least}, et non {found}'],
  'too-big': ['must be at most {most}, not {found}', 'doit valoir au plus {most}, et non {found}'],
  'too-long': ['is longer than the limit of {most}', 'dépasse la longueur limite de {most}'],
  'unknown-field': ['is not a known field', 'n’est pas un champ connu'],
  'unknown-value': ['has none of the forms allowed', 'n’a aucune des formes permises'],
  id: [
    'must be an id of small letters, digits and hyphens, not {found}',
    'doit être un identifiant en minuscules, chiffres et tirets, et non {found}',
  ],
  date: ['must be a date such as 2026-12-25, not {found}', 'doit être une date comme 2026-12-25, et non {found}'],
  dice: [
    'must be a number, or up to 10 dice of up to 100 sides such as 1d6 or 1d4-1, not {found}',
    'doit être un nombre, ou jusqu’à 10 dés de 100 faces au plus comme 1d6 ou 1d4-1, et non {found}',
  ],
  portrait: [
    'must be a PNG, JPEG or WebP picture, as a data URL',
    'doit être une image PNG, JPEG ou WebP, en URL de données',
  ],
  language: [
    'must be keyed by language codes such as en and fr',
    'doit avoir pour clés des codes de langue comme en et fr',
  ],
  'control-character': ['holds a character that cannot be shown', 'contient un caractère impossible à afficher'],
  'not-rising': ['must rise from each number to the next', 'doit croître d’un nombre au suivant'],
  'above-max': ['cannot be above its max', 'ne peut pas dépasser son max'],
  repeated: ['repeats an earlier one', 'répète une valeur précédente'],
  dangling: [
    'names something that the ruleset does not define',
    'désigne un élément que les règles ne définissent pas',
  ],
  'other-mechanism': ['belongs to the other mechanism', 'appartient à l’autre mécanisme'],
  'gain-with-specialities': ['must be 1 in a game with specialities', 'doit valoir 1 dans un jeu à spécialités'],
  'reward-moves-test': ['cannot be the attribute that the test adds', 'ne peut pas être l’attribut ajouté au jet'],
} satisfies Catalogue

export const warnings = {
  debt: ['{name} is now {debt} {money} in debt.', '{name} a maintenant une dette de {debt} {money}.'],
  noAttribute: [
    '{name} has no {attribute} on the sheet, so it counted as 0.',
    '{name} n’a pas de valeur de {attribute} sur sa fiche : elle a compté pour 0.',
  ],
  skillAtZero: ['{name} has {skill} at 0. The GM still decides.', '{name} a {skill} à 0. Le MJ décide quand même.'],
} satisfies Catalogue
