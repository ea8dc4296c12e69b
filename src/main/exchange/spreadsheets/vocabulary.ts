// What people call things, in either language. Words are written without accents or capitals.
import { DETAILS, type Detail } from '@shared/details'
import { english, fold, foldLoosely, spellings, type Text } from '@shared/text'
import { named, poolsOf, skillNamed } from '../../rules/names'
import type { Ruleset } from '../../rules/schema/ruleset'
import { looseSection } from '../../rules/traits'
import type { Total, TraitName } from '../draft'
import { leadingQuote, readText } from './cells'

const HEADINGS = {
  character: 'character,characters,character name,name,names,pc,personnage,personnages,nom,nom du personnage,perso,pj',
  skill: 'skill,skills,skill name,trait,competence,competences',
  speciality: 'speciality,specialities,specialty,specialties,specialisation,specialization,specialite,specialites',
  level: 'level,lvl,value,rating,score,rank,skill level,current level,points,niveau,niveau actuel,valeur,rang',
  marks:
    'circled,circle,mark,marks,marked,tick,ticks,ticked,check,checked,pip,pips,x,' +
    'entoure,entouree,cercle,coche,cochee,coches,marque,marquee,marques',
  section: 'section,type,category,group,categorie,groupe',
  neverMarked: 'never marked,jamais marquee',
  aside:
    'total,totals,sum,average,base,base value,note,notes,comment,comments,remark,remarks,' +
    'somme,moyenne,valeur de base,commentaire,commentaires,remarques',
}

const WORDS: Record<Total | Detail | 'perks' | 'retired' | 'deeds', string> = {
  xp: 'xp,xps,exp,px,current xp,total xp,xp total,xp left,xp restants,experience,experience points,points d experience',
  keptXp: 'kept xp,xp gardes',
  purse: 'purse,money,bourse,argent',
  level: 'level,character level,niveau',
  fame: 'fame,renommee',
  deeds: 'deeds,exploits',
  perks: 'perks,perk,atouts,atout',
  retired: 'retired,a la retraite',
  nickname: 'nickname,surnom',
  player: 'player,player name,played by,joueur,joueuse,nom du joueur',
  age: 'age',
  occupations: 'occupations,occupation,profession,metier',
  description: 'description',
  notes: 'notes,private notes,notes privees',
}

/** Other names of the attributes that many games share. */
const ALIASES: Record<string, string> = {
  str: 'strength,force,for',
  con: 'constitution',
  siz: 'size,taille,tai',
  dex: 'dexterity,dexterite',
  agl: 'agility,agilite',
  int: 'intelligence',
  pow: 'power,pouvoir,pou',
  wil: 'willpower,volonte',
  cha: 'charisma,charisme',
  app: 'appearance,apparence',
  edu: 'education',
  sanity: 'san',
}

export type Heading = keyof typeof HEADINGS

/** What a label stands for. */
export type Field =
  | { kind: 'total'; name: Total }
  | { kind: 'attribute' | 'pool'; name: string }
  | { kind: 'detail'; name: Detail }
  | { kind: 'deeds'; name: string | null }
  | { kind: 'perks' }
  | { kind: 'retired' }
  | ({ kind: 'trait'; known: boolean } & TraitName)

/** The words of one game. */
export class Vocabulary {
  readonly #headings = new Map<string, Heading>()
  readonly #fields = new Map<string, Field>()
  readonly #markWords: string[]

  constructor(readonly ruleset: Ruleset) {
    const { words, attributes } = ruleset
    for (const [heading, list] of Object.entries(HEADINGS)) learn(this.#headings, list.split(','), heading as Heading)
    learn(this.#headings, [words.character, words.characters], 'character')
    // A circled Skull is also just a Skull.
    const marks = [words.mark, words.marks].flatMap(spellings).map(foldLoosely)
    this.#markWords = marks.flatMap((mark) => mark.split(' ')).filter((word) => !this.#headings.has(word))
    learn(this.#headings, [...marks, ...this.#markWords], 'marks')

    for (const [word, list] of Object.entries(WORDS)) learn(this.#fields, list.split(','), fieldFor(word))
    if (words.money) learn(this.#fields, [words.money], fieldFor('purse'))
    for (const [id, aliases] of Object.entries(ALIASES)) {
      const name = attributes.find((attribute) => attribute.id === id)?.name
      if (name) learn(this.#fields, aliases.split(','), { kind: 'attribute', name: english(name) })
    }
    for (const [kind, things] of [['attribute', attributes] as const, ['pool', poolsOf(ruleset)] as const]) {
      for (const { name } of things) learn(this.#fields, [name], { kind, name: english(name) })
    }
  }

  heading(text: string): Heading | undefined {
    if (text.length > 60 || /:./.test(text) || leadingQuote(text)) return undefined
    if (/^(#|n°|no\.)$/i.test(text)) return 'aside'
    return text === '%' ? 'level' : /^[✓✔*]$/.test(text) ? 'marks' : this.#headings.get(foldLoosely(text))
  }

  /** Mark and Crane are people too. */
  isMarkOrName(text: string): boolean {
    return ['mark', ...this.#markWords].includes(foldLoosely(text))
  }

  /** Whether a skill of this name would be taken for something else, in a campaign that does not have it yet. */
  isReserved(name: string): boolean {
    const splits = name.endsWith(':') || (Boolean(this.ruleset.specialities ?? this.ruleset.fame) && /[:(]/.test(name))
    const isSection = Boolean(named(this.ruleset.sections, name))
    return splits || isSection || Boolean(this.#figure(name)) || this.mayBeHeading(name)
  }

  /** `Brawl circled` is a heading too, when it follows `Brawl`. */
  mayBeHeading(text: string): boolean {
    const words = foldLoosely(text).split(' ')
    const endings = words.map((_, start) => words.slice(start).join(' '))
    return Boolean(this.heading(text)) || endings.some((ending) => this.heading(ending) === 'marks')
  }

  field(label: string): Field {
    const [quoted, rest = ''] = leadingQuote(label) ?? []
    if (quoted && /^(:|$)/.test(rest)) {
      return { kind: 'trait', known: true, skill: quoted, speciality: readText(rest.slice(1).trim()) || undefined }
    }
    if (skillNamed(this.ruleset, label)) return { kind: 'trait', known: true, skill: label }
    return this.#compound(label) ?? this.#figure(label) ?? this.trait(label.replace(/\s?:$/, ''))
  }

  /** In a game without specialities, `Science (Biology)` is a skill like any other. */
  trait(skill: string, speciality?: string): Field {
    const { ruleset } = this
    if (speciality && !ruleset.specialities) return this.trait(skill ? `${skill} (${speciality})` : speciality)
    const known = Boolean(skillNamed(ruleset, skill))
    const loose = looseSection(ruleset)
    const isLoose = speciality && loose && !known && (!skill || named([loose], skill) || fold(skill) === loose.id)
    return isLoose
      ? { kind: 'trait', known: true, skill: null, speciality }
      : { kind: 'trait', known, skill, speciality }
  }

  isKnown(label: string): boolean {
    const field = this.field(label)
    return field.kind !== 'trait' || field.known
  }

  isSkill(label: string): boolean {
    return Boolean(skillNamed(this.ruleset, label))
  }

  /** A total may be followed by its unit, as in `Purse (ducasses)`. */
  #figure(label: string): Field | undefined {
    const withoutUnit = this.#fields.get(foldLoosely(label.replace(/\([^()]*\)$/, '')))
    return withoutUnit?.kind === 'total' ? withoutUnit : this.#fields.get(foldLoosely(label))
  }

  /** `Brawl: Hooks`, `Brawl (Hooks)` or `Deeds: Tavern`. */
  #compound(label: string): Field | undefined {
    const [, head, tail] = (/^([^:]+):(.+)$/s.exec(label) ?? /^([^(]+)\((.+)\)$/s.exec(label) ?? []).map((part) =>
      part.trim(),
    )
    if (!head || !tail) return undefined
    if (this.ruleset.fame && this.#fields.get(foldLoosely(head))?.kind === 'deeds')
      return { kind: 'deeds', name: readText(tail) }
    const field = this.ruleset.specialities && this.trait(head, readText(tail))
    return field?.kind === 'trait' && (field.known || label.includes(':')) ? field : undefined
  }
}

function fieldFor(word: string): Field {
  if (word === 'deeds') return { kind: 'deeds', name: null }
  if (word === 'perks' || word === 'retired') return { kind: word }
  const detail = DETAILS.find((name) => name === word)
  return detail ? { kind: 'detail', name: detail } : { kind: 'total', name: word as Total }
}

function learn<T>(meanings: Map<string, T>, words: Text[], meaning: T): void {
  for (const word of words.flatMap(spellings).map(foldLoosely)) if (word) meanings.set(word, meaning)
}
