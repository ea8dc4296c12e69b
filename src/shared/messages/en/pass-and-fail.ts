export const tests = {
  passes: '{count} pass | {count} passes',
  fails: '{count} fail | {count} fails',
  tests: '{count} test | {count} tests',
  passesButton: 'Pass',
  failsButton: 'Fail',
  passesWord: 'pass',
  failsWord: 'fail',
  passesLetter: 'P',
  failsLetter: 'F',
  testsLetter: 'P/F',
  keys: 'Press P for a pass, or F for a fail. With Shift, take one off.',
  toOpen: '{made} of the {needed} tests that open it',
  cannotOpen: '{subject} cannot open until {name}’s sheet has a value for {attribute}.',
  aValueFor: 'a value for {attribute}',
  needs: 'To reach {to}: {missing}',
  stillNeeds: '{name}, {subject}, to reach {to}: {missing}',
  none: 'No skill holds a test.',
  noneFor: '{name}: no skill holds a test.',
  screenHint: 'Tally each test on Party, and a skill rises as soon as it has enough. The nearest come first here.',
  sheetHint:
    'P: passes. F: fails. A skill at N rises with N passes and N − {fewer} fails. One at 0 counts both, and opens at {level} when they reach {attribute}.',
  overviewKey: '(passes/fails)',
  risesWith: 'A skill at N rises by 1 as soon as it holds N passes and {fails} fails, up to {cap}.',
  opensWith: 'A skill at 0 opens at {level} when its passes and fails together reach {attribute}.',
}

/** What this mechanism adds to the areas that every game shares. */
export const passAndFail = {
  tallies: { passes: 'passes', fails: 'fails', tests: 'tests' },
  parts: { tallying: 'passes and fails' },
  refusals: { 'at-highest-level': '{name}’s {subject} is at the highest level, and tallies no more.' },
  problems: { 'above-highest-level': 'cannot be above the highest level' },
  events: {
    passed: '{name} passes a test of {subject}',
    failed: '{name} fails a test of {subject}',
    'passed-untallied': '{name} passes a test of {subject}, which has no room for a pass',
    'failed-untallied': '{name} fails a test of {subject}, which has no room for a fail',
    'skill-rose': '{name} raises {subject}, {from} → {to}',
    'skill-opened': '{name} learns {subject}, {from} → {to}',
  },
  ruleLabels: {
    tallying: 'Passes and fails',
    fewerFails: 'Fewer fails than passes, by',
    highestLevel: 'Highest level',
    opensWith: 'Tests that open a skill at 0',
    opensAt: 'It opens at level',
  },
}
