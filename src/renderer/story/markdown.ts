// Markdown as Vue nodes. Nothing here makes HTML of a string, so whatever is not markup stays text.
import type { MarkdownIt, Token } from 'markdown-it'
import { h, shallowRef, type VNodeChild } from 'vue'

const parser = shallowRef<MarkdownIt>()

/** The library is not part of starting up. Without the rules for links and pictures, they show as they were typed. */
export async function loadMarkdown(): Promise<void> {
  const { default: markdownIt } = await import('markdown-it')
  parser.value ??= markdownIt({ html: false, breaks: true }).disable(['link', 'image', 'autolink', 'reference'])
}

/** Empty until the library has loaded. */
export function markdownNodes(text: string): VNodeChild[] {
  return nodesUntilClosed((parser.value?.parse(text, {}) ?? []).values())
}

function nodesUntilClosed(tokens: Iterator<Token>): VNodeChild[] {
  const nodes: VNodeChild[] = []
  for (let next = tokens.next(); !next.done && next.value.nesting >= 0; next = tokens.next()) {
    const token = next.value
    nodes.push(token.nesting > 0 ? element(token, nodesUntilClosed(tokens)) : leaf(token))
  }
  return nodes
}

function element(token: Token, children: VNodeChild[]): VNodeChild {
  if (token.hidden) return children
  // A text's own headings stay out of the outline of the screen or the PDF around it.
  if (token.type === 'heading_open') return h('p', { class: ['heading', token.tag] }, children)
  return h(token.tag, { start: token.attrGet('start') }, children)
}

function leaf({ type, tag, content, children }: Token): VNodeChild {
  switch (type) {
    case 'inline':
      return nodesUntilClosed((children ?? []).values())
    case 'softbreak':
    case 'hardbreak':
    case 'hr':
      return h(tag)
    case 'code_inline':
      return h('code', content)
    case 'code_block':
    case 'fence':
      return h('pre', content)
    default:
      return content
  }
}
