import type { ArenaView } from "@orrery/protocol/runes/v1/runes";
import type { Spell } from "@orrery/protocol/runes/v1/spells";
import type { ComponentChildren, JSX } from "preact";
import { Loaded, type Remote } from "#kit";
import { runes } from "../runes.ts";

interface WithBookProps<View> {
  readonly from: Remote<View>;
  children(arena: ArenaView, book: readonly Spell[], view: View): ComponentChildren;
}

/** Shows a match or a sandbox once both it and its spell book have arrived. */
export function WithBook<View extends { arena?: ArenaView }>({ from, children }: WithBookProps<View>): JSX.Element {
  const arena = from.value?.arena;
  const spells = runes.useQuery("getSpellBook", arena && { contentHash: arena.contentHash });
  return (
    <Loaded from={from}>
      {(view) => <Loaded from={spells}>{({ book }) => arena && children(arena, book?.spells ?? [], view)}</Loaded>}
    </Loaded>
  );
}
