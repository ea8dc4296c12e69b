/** Each message in every language, side by side so that none can be left out. The syntax is vue-i18n's. */
export type Catalogue = Record<string, [en: string, fr: string]>
