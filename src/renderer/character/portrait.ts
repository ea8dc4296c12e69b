const SIZE = { width: 360, height: 420 }
const MOST_BYTES = 30_000_000

/** Decodes in the sandbox, and keeps only a small crop, so that nothing else in the file reaches the campaign. */
export async function portraitFrom(file: File): Promise<string | undefined> {
  const picture = file.size <= MOST_BYTES && (await createImageBitmap(file).catch(() => undefined))
  if (!picture) return undefined
  const canvas = Object.assign(document.createElement('canvas'), SIZE)
  const scale = Math.max(SIZE.width / picture.width, SIZE.height / picture.height)
  const [width, height] = [picture.width * scale, picture.height * scale]
  const context = canvas.getContext('2d')
  if (!context) return undefined
  context.fillStyle = 'white'
  context.imageSmoothingQuality = 'high'
  context.fillRect(0, 0, SIZE.width, SIZE.height)
  // Faces tend to be near the top.
  context.drawImage(picture, (SIZE.width - width) / 2, (SIZE.height - height) / 4, width, height)
  return canvas.toDataURL('image/jpeg', 0.85)
}
