export interface Block {
  tag: 'h3' | 'p' | 'blockquote' | 'pre'
  text: string
}

/** The notices as plain blocks of text. They use little of Markdown: headings, a list, a quotation and fenced licences. */
export function blocksOf(markdown: string): Block[] {
  return markdown.split(/^```.*\n/m).flatMap((part, place): Block[] => {
    const isFenced = place % 2 === 1
    if (isFenced) return [{ tag: 'pre', text: part }]
    const paragraphs = part.split(/\n\n|\n(?=- )/).map((paragraph) => paragraph.trim())
    // The dialog has its own title, and a comment is not for the reader.
    return paragraphs.filter((paragraph) => paragraph && !/^(# |<!--)/.test(paragraph)).map(blockOf)
  })
}

function blockOf(paragraph: string): Block {
  const text = paragraph.replace(/^(#+|>|-) /gm, '').replace(/\*\*|`|\b_|_\b/g, '')
  if (paragraph.startsWith('#')) return { tag: 'h3', text }
  return { tag: paragraph.startsWith('>') ? 'blockquote' : 'p', text }
}
