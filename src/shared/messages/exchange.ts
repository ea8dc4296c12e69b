import type { Catalogue } from './catalogue'

export const exchangeRefusals = {} satisfies Catalogue

export const exchange = {} satisfies Catalogue
