/** Plain data as JavaScript source, on one line. */
export function literal(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (value instanceof Uint8Array) return `new Uint8Array(${literal([...value])})`;
  if (value instanceof Map || value instanceof Set) return `new ${value.constructor.name}(${literal([...value])})`;
  const fields = Object.entries(value).flatMap(([key, field]) =>
    field === undefined ? [] : [`${/^[a-z_$][\w$]*$/i.test(key) ? key : JSON.stringify(key)}: ${literal(field)}`],
  );
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}
