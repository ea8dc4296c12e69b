// The in-memory rule tests as one file, because each mutant pays for loading every file that it is run against.
import { describe } from 'vitest'

const quick = import.meta.glob(['../rules/*.test.ts', '!**/{cases,brute-force,rulesets,messages,steps}.test.ts'])
const slow = import.meta.glob('../rules/brute-force.test.ts')
for (const [path, load] of Object.entries({ ...quick, ...slow })) describe(path, async () => void (await load()))
