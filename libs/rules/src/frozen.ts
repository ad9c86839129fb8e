/** Freezes a state all the way down, so that a rule which changes its arguments throws. */
export function frozen<Value>(value: Value): Value {
  // V8 answers this far sooner than `isFrozen`.
  if (typeof value !== "object" || !Object.isExtensible(value) || ArrayBuffer.isView(value)) return value;
  if (value instanceof Map || value instanceof Set) {
    for (const name of ["set", "add", "delete", "clear"]) {
      Object.defineProperty(value, name, {
        value: (): never => {
          throw new TypeError("A rule changed a collection of its state");
        },
      });
    }
    for (const member of value.values()) frozen(member);
  }
  Object.freeze(value);
  if (Array.isArray(value)) for (const member of value) frozen(member);
  else for (const key in value) frozen(value[key]);
  return value;
}
