type Enum = Readonly<Record<string, string>>;

/** What a table holds for an enum's value. The type checker refuses a table that leaves out one of its names. */
export function byName<Values extends Enum, Table extends Record<Exclude<keyof Values, "UNSPECIFIED">, unknown>>(
  values: Values,
  table: Table,
  value: Values[keyof Values],
): Table[keyof Table] | undefined {
  return table[Object.keys(values).find((name) => values[name] === value) as keyof Table];
}

export function valuesOf<Values extends Enum>(values: Values): Values[keyof Values][] {
  return Object.values(values).filter((value) => value !== values.UNSPECIFIED) as Values[keyof Values][];
}
