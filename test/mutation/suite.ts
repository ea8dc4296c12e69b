// The quick, in-memory rule tests as one file, because each mutant pays for loading every file that it is run against.
import { describe } from 'vitest'

const files = import.meta.glob(['../rules/*.test.ts', '!**/{cases,brute-force,rulesets,messages,steps}.test.ts'])
for (const [path, load] of Object.entries(files)) describe(path, async () => void (await load()))
