/** Freezes a state all the way down, so that a rule which changes its arguments throws. */
export function frozen<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null || Object.isFrozen(value) || ArrayBuffer.isView(value)) return value;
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
  for (const member of Object.values(value)) frozen(member);
  return value;
}
