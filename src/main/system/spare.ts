/** Holds one thing that is slow to start and costs memory, in case it is soon wanted again. */
export class Spare<Thing> {
  #thing: Thing | undefined
  #timer: NodeJS.Timeout | undefined

  /** @param keptFor in milliseconds */
  constructor(
    private readonly keptFor: number,
    private readonly end: (thing: Thing) => void,
  ) {}

  take(): Thing | undefined {
    const thing = this.#thing
    this.#thing = undefined
    clearTimeout(this.#timer)
    return thing
  }

  keep(thing: Thing): void {
    this.letGo()
    this.#thing = thing
    this.#timer = setTimeout(() => this.letGo(), this.keptFor).unref()
  }

  letGo(): void {
    const thing = this.take()
    if (thing) this.end(thing)
  }
}
