import type { FieldView } from '@shared/views'

export type FieldOf<Kind extends FieldView['kind']> = Extract<FieldView, { kind: Kind }>
export type LongField = FieldOf<'text' | 'list'>

export function fieldsOfKind<Kind extends FieldView['kind']>(fields: FieldView[], ...kinds: Kind[]): FieldOf<Kind>[] {
  return fields.filter((field): field is FieldOf<Kind> => kinds.some((kind) => kind === field.kind))
}

/** The texts and lists that print on one side of the paper. */
export function fieldsOn(side: 'front' | 'back', fields: FieldView[]): LongField[] {
  return fieldsOfKind(fields, 'text', 'list').filter(({ front }) => Boolean(front) === (side === 'front'))
}
