export interface ListedSkill {
  skill: string
  section: string | undefined
}

/**
 * Reads a list as GMs paste it: one skill a line, or a single line of them with commas. A line that ends in a colon
 * names the section of those below, as does a second spreadsheet column. Bullets and numbering are dropped.
 */
export function readSkillList(text: string): ListedSkill[] {
  const lines = text.split(/\r\n|\r|\n/).filter((line) => line.trim())
  const items = lines.length === 1 ? (lines[0]?.split(/[,;](?![^(]*\))/) ?? []) : lines
  let heading: string | undefined
  return items.flatMap((item) => {
    const [skill = '', column] = item
      .replace(/^\s*(?:[-*•–]|\d+[.)])\s+/, '')
      .trim()
      .split('\t')
      .map((cell) => cell.trim())
    if (skill.endsWith(':')) heading = skill.slice(0, -1).trim() || undefined
    return skill && !skill.endsWith(':') ? { skill, section: column || heading } : []
  })
}
