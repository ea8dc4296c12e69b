import { LANGUAGES } from '@shared/messages'
import { sum } from '@shared/sum'
import type { Text } from '@shared/text'
import type { Calendar, Party } from '../schema/campaign'

/** The in-world date of a day of the campaign, if the GM has given a calendar. */
export function dateOn({ calendar }: Pick<Party, 'calendar'>, day: number): Text | null {
  if (!calendar) return null
  const later = day - calendar.onDay
  return calendar.months ? ownDate(calendar, calendar.months, later) : ordinaryDate(calendar, later)
}

const formats = new Map<string, Intl.DateTimeFormat>()

/** The Gregorian calendar, also before any country took it up. */
function ordinaryDate({ year, month, day }: Calendar, later: number): Text | null {
  const date = new Date(0)
  // Unlike `Date.UTC`, this does not take the year 20 for 1920.
  date.setUTCFullYear(year, month - 1, day + later)
  if (Number.isNaN(date.getTime())) return null
  const inLanguage = (language: string): string => {
    const format = formats.get(language) ?? new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' })
    formats.set(language, format)
    // French says "1er mars", which `Intl` does not know.
    return language === 'fr' ? format.format(date).replace(/^1 /, '1er ') : format.format(date)
  }
  return Object.fromEntries(LANGUAGES.map((language) => [language, inLanguage(language)])) as Text
}

function ownDate({ year, month, day }: Calendar, months: NonNullable<Calendar['months']>, later: number): Text {
  const daysBefore = (place: number): number => sum(months.slice(0, place).map(({ days }) => days))
  const yearLength = daysBefore(months.length)
  const sinceNewYear = daysBefore(month - 1) + day - 1 + later
  const years = Math.floor(sinceNewYear / yearLength)
  const dayOfYear = sinceNewYear - years * yearLength
  const place = months.findLastIndex((_, each) => daysBefore(each) <= dayOfYear)
  return `${dayOfYear - daysBefore(place) + 1} ${months[place]?.name} ${year + years}`
}
