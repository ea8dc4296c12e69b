import type { Locale, PhoneMessages } from '..'
import { creation } from './creation'
import { events, journal } from './events'
import { houseRuleChoices } from './house-rules'
import { passAndFail, tests } from './pass-and-fail'
import { pipQuestions, rest } from './pips-and-level-up'
import { player, unsent } from './player'
import { sheet } from './records'
import { problems, ruleRefusals, warnings } from './refusals'
import { inPlay, noMark, rolling } from './rolling'
import { common } from './shell'
import { spend, spending } from './spend'
import { report } from './story'
import { tableRefusals } from './table-refusals'
import { counted, details, fields, figures, holds, noNumber, parts, phases, tallies, words, working } from './terms'
import { withElision } from './elision'
import { withUnbreakableSpaces } from './spacing'

export const onPhones: PhoneMessages = {
  refusals: { ...ruleRefusals, ...inPlay.refusals, ...tableRefusals, ...passAndFail.refusals, ...spend.refusals },
  problems: { ...problems, ...inPlay.problems, ...passAndFail.problems },
  warnings: { ...warnings, ...inPlay.warnings },
  events: { ...events, ...inPlay.events, ...passAndFail.events, ...spend.events },
  parts: { ...parts, ...inPlay.parts, ...passAndFail.parts, ...spend.parts },
  tallies: { ...tallies, ...passAndFail.tallies },
  common,
  counted,
  creation,
  details,
  fields,
  figures,
  holds,
  journal,
  noMark,
  houseRuleChoices,
  noNumber,
  phases,
  pipQuestions,
  player,
  report,
  rest,
  rolling,
  sheet,
  spending,
  tests,
  unsent,
  words,
  working,

  // The window has more in each of these areas.
  actions: {
    validation: '{Validation}',
    training: 'Apprentissage',
  },
  advancement: {
    questions: 'Questions : {count} oui',
    place: 'Placer',
    unplaced: 'Il reste {count} {mark} à placer. | Il reste {count} {marks} à placer.',
    rolledPoints: '{dice} points',
    spendOn: 'Ce qui augmente',
    points: 'Points',
    spend: 'Dépenser',
    unspent: '{source} : il reste des points à dépenser.',
  },
  approvals: {
    narrow: 'Un domaine précis de la compétence',
    deed: 'L’exploit qui la justifie',
  },
  character: {
    add: 'Nouveau {character}',
    deeds: 'Derniers exploits',
    addSpeciality: 'Ajouter une spécialité',
    addPerk: 'Un nom, puis Entrée',
    remove: 'Retirer {subject}',
    died: 'Décès à la partie {game}',
    diedOf: 'Décès à la partie {game} : {cause}',
  },
  paper: {
    abilities: 'Capacités',
  },
  party: {
    due: 'terminé',
    logIt: 'Noter',
    criticalSuccess: 'Une réussite critique ?',
    criticalFailure: 'Un échec critique ?',
    howItWent: 'Dans cette phase {phase}',
    phaseOnly: 'en {phase}',
    inPlay: 'En jeu',
  },
  shell: {
    dismiss: 'Fermer le message',
  },
  training: {
    toGo: 'encore {count} jour | encore {count} jours',
    teacher: 'Maître',
    then: 'Puis',
  },
  validation: {
    bestForAll: 'Meilleur ordre',
    roll: 'Lancer',
    rollFor: 'Laisser l’application lancer : {name}',
    die: 'd{sides}',
    nextDie: 'Maintenant un d{sides}.',
    flat: 'Gain fixe de {gain}',
    stop: 'Arrêter',
    moveUp: 'Déplacer {subject} vers le haut',
    skip: 'Passer {subject}',
    unskip: 'Tenter finalement {subject}',
    stays: 'reste à {level}',
    lastXpTip: 'Si ce jet laisse 0 XP, tous les autres essais sont perdus.',
    absentNote: 'Absence : rien n’est gagné ni perdu.',
    done: 'Terminé : il ne reste rien à lancer.',
    stuck: 'Aucun essai n’est possible pour l’instant.',
    'out-of-xp': 'Arrêt : le dernier XP est dépensé.',
    'by-choice': 'Arrêt volontaire.',
    nameAbility: 'Nommez la capacité gagnée',
    needs: 'Il faut {face}',
    needsTwo: 'Il faut {face}, puis {second}',
    nextDieFor: 'Maintenant un d{sides}, pour le gain de {purpose}.',
    unnamedAbility: 'Une capacité n’a pas encore de nom.',
    nextDieForLater: 'Le jet suivant, en {laterRoll}, demande maintenant un d{sides} de plus.',
    useDie: 'Prendre ce dé',
  },
}

export const locale: Locale<PhoneMessages> = {
  messages: withUnbreakableSpaces(onPhones),
  join: withElision,
  csvSeparator: ';',
}
