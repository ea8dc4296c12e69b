const FACES = ['700 1em Alegreya', 'italic 1em Alegreya', '1em "Source Sans 3"', '600 1em "Source Sans 3"']

/** Loads the Latin part of each font ahead of any text, which would otherwise be laid out in a system font first. */
export function loadFonts(): Promise<unknown> {
  return Promise.allSettled(FACES.map((face) => document.fonts.load(face)))
}
