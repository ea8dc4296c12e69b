import type { Catalogue } from './catalogue'

export const details = {
  nickname: ['Nickname', 'Surnom'],
  player: ['Player', 'Joueur'],
  age: ['Age', 'Âge'],
  occupations: ['Occupations', 'Occupations'],
  description: ['Description', 'Description'],
  notes: ['Private notes', 'Notes privées'],
  portrait: ['Portrait', 'Portrait'],
} satisfies Catalogue

export const figures = {
  xp: ['XP', 'XP'],
  keptXp: ['Kept XP', 'XP gardés'],
  purse: ['Purse', 'Bourse'],
  fame: ['Fame', 'Renommée'],
  level: ['Level', 'Niveau'],
  perks: ['Perks', 'Atouts'],
} satisfies Catalogue

export const parts = {
  validation: ['validation rolls', 'jets de validation'],
  experience: ['XP', 'points d’expérience'],
  specialities: ['specialities', 'spécialités'],
  action: ['action rolls to log', 'jets d’action à noter'],
  training: ['training', 'règle d’apprentissage'],
  fame: ['Fame', 'Renommée'],
  levelling: ['phases or character levels', 'phases ni de niveaux de personnage'],
} satisfies Catalogue

export const phases = {
  adventure: ['Adventure', 'Aventure'],
  combat: ['Combat', 'Combat'],
  rest: ['Rest', 'Repos'],
} satisfies Catalogue

export const working = {
  skill: ['Above {target}: {skill} {level} + {offset}', 'Plus de {target} : {skill} {level} + {offset}'],
  plain: ['Above {skill} {level}', 'Plus que {skill} {level}'],
  speciality: [
    'Above {target}: skill {skillLevel} + speciality {level} + {offset}',
    'Plus de {target} : compétence {skillLevel} + spécialité {level} + {offset}',
  ],
  bonus: ['{attribute} adds {bonus} to the die', '{attribute} ajoute {bonus} au dé'],
  always: ['A total of {total} or more always succeeds', 'Un total de {total} ou plus réussit toujours'],
  extreme: [
    'That is beyond the die, so it takes a {sides}, then {second}+',
    'C’est au-delà du dé : il faut un {sides}, puis {second}+',
  ],
  teacher: ['The teacher must roll {skill} or less', 'Le maître doit faire {skill} ou moins'],
  noTest: ['No test: it always gains', 'Pas de jet : le gain est acquis'],
  gain: ['Gains {gain}', 'Gain : {gain}'],
  cost: [
    'Level {level} costs {cost} XP, and a failure {failureCost}',
    'Le niveau {level} coûte {cost} XP, et un échec {failureCost}',
  ],
  fame: [
    '{skills} from skills + {specialities} from specialities + {deeds} from deeds',
    '{skills} des compétences + {specialities} des spécialités + {deeds} des exploits',
  ],
} satisfies Catalogue

/** The fields of steps and requests that the GM types into. */
export const fields = {
  ...details,
  ...figures,
  character: ['Name', 'Nom'],
  name: ['Name', 'Nom'],
  as: ['Name', 'Nom'],
  skill: ['Skill', 'Compétence'],
  speciality: ['Speciality', 'Spécialité'],
  section: ['Section', 'Section'],
  ability: ['Ability', 'Capacité'],
  perk: ['Perk', 'Atout'],
  amount: ['Amount', 'Montant'],
  modifier: ['Modifier', 'Modificateur'],
  multiplier: ['Multiplier', 'Multiplicateur'],
  'dice[0]': ['Die', 'Dé'],
  days: ['Days', 'Jours'],
  fee: ['Fee', 'Prix'],
  teacher: ['Teacher', 'Maître'],
  teacherSkill: ['Teacher’s skill', 'Compétence du maître'],
  reason: ['Reason', 'Motif'],
  note: ['Note', 'Note'],
  title: ['Title', 'Titre'],
  date: ['Date', 'Date'],
  games: ['Games', 'Parties'],
  award: ['XP per game', 'XP par partie'],
  marks: ['{Marks} per game', '{Marks} par partie'],
} satisfies Catalogue
