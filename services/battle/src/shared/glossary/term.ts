import type { TermKind, Text } from "@orrery/protocol/battle/v1/cards";

interface Definition {
  readonly kind: TermKind;
  readonly name: Text;
  readonly text: Text;
  readonly icon: string;
}

type Words = readonly [name: string, text?: string];

export function term(kind: TermKind, icon: string, en: Words, fr: Words): Definition {
  return { kind, icon, name: { en: en[0], fr: fr[0] }, text: { en: en[1] ?? "", fr: fr[1] ?? "" } };
}
