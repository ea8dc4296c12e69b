import { readFileSync } from 'node:fs'

/** What a reader of a PDF can get from it: each page's text and size, its title and its bookmarks. */
export async function readPdf(path) {
  // The library wants this of its host, and Node 20 lacks it.
  Promise.withResolvers ??= () => {
    const resolvers = {}
    resolvers.promise = new Promise((resolve, reject) => Object.assign(resolvers, { resolve, reject }))
    return resolvers
  }
  const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs')
  const task = getDocument({ data: new Uint8Array(readFileSync(path)), verbosity: 0 })
  const document = await task.promise
  const pages = []
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number)
    const { items } = await page.getTextContent()
    const text = items.map(({ str, hasEOL }) => str + (hasEOL ? ' ' : '')).join('')
    pages.push({ text: text.replace(/\s+/g, ' '), items, points: page.view.slice(2).map(Math.round) })
  }
  const title = (await document.getMetadata()).info.Title
  const bookmarks = ((await document.getOutline()) ?? []).map((bookmark) => bookmark.title)
  await task.destroy()
  return { pages, title, bookmarks, text: pages.map(({ text }) => text).join('\n') }
}
