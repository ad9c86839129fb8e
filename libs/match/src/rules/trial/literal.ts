/** JSON leaves two line breaks, and the marks that reorder a line on screen, as they are. */
const UNSEEN = /[\u2028-\u202e\u2066-\u2069]/g;

function quoted(text: string): string {
  return JSON.stringify(text).replace(UNSEEN, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);
}

function keyOf(key: string): string {
  // Written in any other way, it would set the object's prototype.
  if (key === "__proto__") return `[${quoted(key)}]`;
  return /^[a-z_$][\w$]*$/i.test(key) ? key : quoted(key);
}

/** Plain data as JavaScript source, on one line. */
export function literal(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (Object.is(value, -0)) return "-0";
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (value instanceof Uint8Array) return `new Uint8Array(${literal([...value])})`;
  if (value instanceof Map || value instanceof Set) return `new ${value.constructor.name}(${literal([...value])})`;
  const fields = Object.entries(value).flatMap(([key, field]) =>
    field === undefined ? [] : [`${keyOf(key)}: ${literal(field)}`],
  );
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}
