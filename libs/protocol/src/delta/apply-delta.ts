import { checksumOf, DIGITS } from "./format.ts";

const misfit = (): Error => new Error("The delta is damaged, or was made from another view.");

/** Makes a view from the one before it and a Fossil delta. It copies whole stretches, since a phone does this at every move. */
export function applyDelta(source: Uint8Array, delta: Uint8Array): Uint8Array<ArrayBuffer> {
  let at = 0;
  function read(): [value: number, mark: string] {
    for (let value = 0; at < delta.length; ) {
      const character = String.fromCharCode(delta[at++] as number);
      const digit = DIGITS.indexOf(character);
      if (digit < 0) return [value, character];
      value = 64 * value + digit;
    }
    throw misfit();
  }

  const target = new Uint8Array(read()[0]);
  for (let made = 0; ; ) {
    const [value, mark] = read();
    if (mark === ";" && made === target.length && value === checksumOf(target)) return target;
    if (mark !== "@" && mark !== ":") throw misfit();
    const [bytes, start] = mark === "@" ? [source, read()[0]] : [delta, at];
    if (start + value > bytes.length || made + value > target.length) throw misfit();
    target.set(bytes.subarray(start, start + value), made);
    made += value;
    if (mark === ":") at += value;
  }
}
