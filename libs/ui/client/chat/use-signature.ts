import { useMemo } from "preact/hooks";
import { storedUntilSignOut } from "#kit";

const kept = storedUntilSignOut("chat.signature", "");

/**
 * The signature that the device last used, if it is one of these. Otherwise one at random, or everyone would start
 * with the same and read as one voice. It is empty when there is no choice.
 */
export function useSignature(signatures: readonly string[]): [signature: string, keep: (signature: string) => void] {
  const draw = useMemo(Math.random, []);
  const signature = signatures.includes(kept.value) ? kept.value : signatures[Math.floor(draw * signatures.length)];
  const keep = (chosen: string): void => {
    if (chosen) kept.value = chosen;
  };
  return [signature ?? "", keep];
}
