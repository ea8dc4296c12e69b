import type { Catalogue } from './catalogue'

export const houseRules = {
  'xp-carry-over': ['Unspent XP', 'XP non dépensés'],
  'extreme-speciality': ['A speciality beyond the die', 'Une spécialité au-delà du dé'],
  'pool-per-point': ['Pool gained per attribute point', 'Réserve gagnée par point d’attribut'],
  perks: ['Perks', 'Atouts'],
  gain: ['Gain on a success', 'Gain en cas de réussite'],
  'failure-cost': ['Cost of a failure', 'Coût d’un échec'],
  'skill-costs': ['Skill costs', 'Coût des compétences'],
  'speciality-costs': ['Speciality costs', 'Coût des spécialités'],
  'ready-skills': ['Ready skills per level', 'Compétences prêtes par niveau'],
  'perk-list': ['Perks on offer', 'Atouts proposés'],
  'fame-scale': ['Skulls for total Fame', 'Crânes de la Renommée totale'],
  'section-fame-scale': ['Skulls for a section', 'Crânes d’une section'],
  'ridicule-fame-scale': ['Skulls for Ridicule', 'Crânes du Ridicule'],
  'skill-training-days': ['Days to learn a skill', 'Jours pour une compétence'],
  'skill-training-fee': ['Fee to learn a skill', 'Prix pour une compétence'],
  'skill-training-xp': ['XP from learning a skill', 'XP pour une compétence'],
  'speciality-training-days': ['Days to learn a speciality', 'Jours pour une spécialité'],
  'speciality-training-fee': ['Fee to learn a speciality', 'Prix pour une spécialité'],
  'speciality-training-xp': ['XP from learning a speciality', 'XP pour une spécialité'],
  'training-hours-per-day': ['Hours of training in a day', 'Heures d’apprentissage par jour'],
  'teacher-skill': ['A teacher’s usual skill', 'Compétence habituelle d’un maître'],
} satisfies Catalogue

export const houseRuleEffects = {
  'xp-carry-over': [
    'What becomes of XP that are kept after a game.',
    'Ce que deviennent les XP gardés après une partie.',
  ],
  'extreme-speciality': [
    'When the target is 20 or more it takes a 20, then a second die. This sets what the second must beat.',
    'Quand le seuil atteint 20, il faut un 20 puis un second dé. Ceci fixe ce que le second doit dépasser.',
  ],
  'pool-per-point': [
    'Raising an attribute at a level-up raises its pool by this much.',
    'Augmenter un attribut en montant de niveau augmente d’autant sa réserve.',
  ],
  perks: ['The advanced option of a perk with each level.', 'L’option avancée d’un atout à chaque niveau.'],
  gain: [
    'What a skill rises by: a number, or dice such as 1d6 or 1d4-1.',
    'La hausse d’une compétence : un nombre, ou des dés comme 1d6 ou 1d4-1.',
  ],
  'failure-cost': [
    'XP lost on a failed try. It never takes XP below 0.',
    'XP perdus sur un essai raté, sans jamais descendre sous 0.',
  ],
  'skill-costs': [
    'XP for each new level. Each level past the table costs 1 more than the last.',
    'XP pour chaque nouveau niveau. Au-delà de la table, chacun coûte 1 de plus.',
  ],
  'speciality-costs': [
    'XP for each new level of a speciality. Each level past the table costs 1 more.',
    'XP pour chaque niveau d’une spécialité. Au-delà de la table, chacun coûte 1 de plus.',
  ],
  'ready-skills': [
    'How many must be ready on entering Rest, and how many then rise.',
    'Combien doivent être prêtes en entrant en Repos, et combien progressent alors.',
  ],
  'perk-list': [
    'Suggested at a level-up, one per line. Any other can still be typed.',
    'Suggérés à la montée de niveau, un par ligne. On peut toujours en saisir un autre.',
  ],
  'fame-scale': ['The Fame at which each Skull is earned.', 'La Renommée à laquelle chaque Crâne est acquis.'],
  'section-fame-scale': [
    'The game’s scale is not known, so sections show no Skulls until you enter one.',
    'L’échelle du jeu est inconnue : les sections n’ont pas de Crânes tant que vous n’en saisissez pas.',
  ],
  'ridicule-fame-scale': [
    'The game’s scale is not known, so Ridicule shows no Skulls until you enter one.',
    'L’échelle du jeu est inconnue : le Ridicule n’a pas de Crânes tant que vous n’en saisissez pas.',
  ],
  'skill-training-days': [
    'How long a new lesson lasts, unless you say otherwise.',
    'La durée d’une nouvelle leçon, sauf avis contraire.',
  ],
  'skill-training-fee': ['Paid from the purse at the start.', 'Prélevé sur la bourse au début.'],
  'skill-training-xp': ['They arrive with the roll at the end.', 'Ils arrivent avec le jet final.'],
  'speciality-training-days': [
    'Not always longer than for a skill.',
    'Pas toujours plus long que pour une compétence.',
  ],
  'speciality-training-fee': ['Usually more than for a skill.', 'En général plus cher que pour une compétence.'],
  'speciality-training-xp': ['They arrive with the roll at the end.', 'Ils arrivent avec le jet final.'],
  'training-hours-per-day': [
    'Training takes an hour per point of the skill. This turns hours into days.',
    'L’apprentissage dure une heure par point de compétence. Ceci convertit les heures en jours.',
  ],
  'teacher-skill': [
    'The teacher must roll this or less, unless the lesson says otherwise.',
    'Le maître doit faire ce score ou moins, sauf si la leçon en décide autrement.',
  ],
} satisfies Catalogue

export const houseRuleChoices = {
  'next-game': [
    'They can be spent after the next game, first, and then lapse',
    'Ils servent après la partie suivante, en premier, puis sont perdus',
  ],
  forever: ['They are kept for ever', 'Ils sont gardés pour toujours'],
  'target-minus-10': ['Above the target − 10, as for a skill', 'Plus que le seuil − 10, comme pour une compétence'],
  levels: ['Above skill + speciality, which is harder', 'Plus que compétence + spécialité, ce qui est plus dur'],
  true: ['A level-up may bring a perk', 'Un niveau peut apporter un atout'],
  false: ['No perks are taken', 'Aucun atout n’est pris'],
} satisfies Catalogue
