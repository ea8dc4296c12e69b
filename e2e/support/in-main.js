/**
 * Runs a function in the app's main process, as `electron.evaluate` does, but on a turn of the event loop of its own.
 * The debugger otherwise interrupts whatever is running, and can lose the answer to garbage collection.
 */
export function inMain(electron, work, argument) {
  return electron.evaluate(
    async (modules, [source, argument]) => {
      await new Promise((resolve) => setTimeout(resolve))
      return (0, eval)(`(${source})`)(modules, argument)
    },
    [String(work), argument],
  )
}
