export const PHASES = ['adventure', 'combat', 'rest'] as const
