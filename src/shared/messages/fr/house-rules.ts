export const houseRules = {
  'xp-carry-over': 'XP non dépensés',
  'extreme-speciality': 'Une spécialité au-delà du dé',
  'pool-per-point': 'Réserve gagnée par point d’attribut',
  perks: 'Atouts',
  gain: 'Gain en cas de réussite',
  'failure-cost': 'Coût d’un échec',
  'skill-costs': 'Coût des compétences',
  'speciality-costs': 'Coût des spécialités',
  'ready-skills': 'Compétences prêtes par niveau',
  'perk-list': 'Atouts proposés',
  'fame-scale': 'Crânes de la Renommée totale',
  'section-fame-scale': 'Crânes d’une section',
  'ridicule-fame-scale': 'Crânes du Ridicule',
  'skill-training-days': 'Jours pour une compétence',
  'skill-training-fee': 'Prix pour une compétence',
  'skill-training-xp': 'XP pour une compétence',
  'speciality-training-days': 'Jours pour une spécialité',
  'speciality-training-fee': 'Prix pour une spécialité',
  'speciality-training-xp': 'XP pour une spécialité',
  'training-hours-per-day': 'Heures d’apprentissage par jour',
  'teacher-skill': 'Compétence habituelle d’un maître',
}

export const houseRuleEffects = {
  'xp-carry-over': 'Ce que deviennent les XP gardés après une partie.',
  'extreme-speciality':
    'Quand le seuil atteint 20, il faut un 20 puis un second dé. Ceci fixe ce que le second doit dépasser.',
  'pool-per-point': 'Augmenter un attribut en montant de niveau augmente d’autant sa réserve.',
  perks: 'L’option avancée d’un atout à chaque niveau.',
  gain: 'La hausse d’une compétence : un nombre, ou des dés comme 1d6 ou 1d4-1.',
  'failure-cost': 'XP perdus sur un essai raté, sans jamais descendre sous 0.',
  'skill-costs': 'XP pour chaque nouveau niveau. Au-delà de la table, chacun coûte 1 de plus.',
  'speciality-costs': 'XP pour chaque niveau d’une spécialité. Au-delà de la table, chacun coûte 1 de plus.',
  'ready-skills': 'Combien doivent être prêtes en entrant en Repos, et combien progressent alors.',
  'perk-list': 'Suggérés à la montée de niveau, un par ligne. On peut toujours en saisir un autre.',
  'fame-scale': 'La Renommée à laquelle chaque Crâne est acquis.',
  'section-fame-scale':
    'L’échelle du jeu est inconnue : les sections n’ont pas de Crânes tant que vous n’en saisissez pas.',
  'ridicule-fame-scale':
    'L’échelle du jeu est inconnue : le Ridicule n’a pas de Crânes tant que vous n’en saisissez pas.',
  'skill-training-days': 'La durée d’une nouvelle leçon, sauf avis contraire.',
  'skill-training-fee': 'Prélevé sur la bourse au début.',
  'skill-training-xp': 'Ils arrivent avec le jet final.',
  'speciality-training-days': 'Pas toujours plus long que pour une compétence.',
  'speciality-training-fee': 'En général plus cher que pour une compétence.',
  'speciality-training-xp': 'Ils arrivent avec le jet final.',
  'training-hours-per-day':
    'L’apprentissage dure une heure par point de compétence. Ceci convertit les heures en jours.',
  'teacher-skill': 'Le maître doit faire ce score ou moins, sauf si la leçon en décide autrement.',
}

export const houseRuleChoices = {
  'next-game': 'Ils servent après la partie suivante, en premier, puis sont perdus',
  forever: 'Ils sont gardés pour toujours',
  'target-minus-10': 'Plus que le seuil − 10, comme pour une compétence',
  levels: 'Plus que compétence + spécialité, ce qui est plus dur',
  true: 'Un niveau peut apporter un atout',
  false: 'Aucun atout n’est pris',
}
