import { Element } from "@orrery/protocol/runes/v1/elements";
import type { ArenaView } from "@orrery/protocol/runes/v1/runes";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Notice, profile } from "#kit";
import { elementOf, readField } from "../../src/shared/index.ts";
import { runes } from "../runes.ts";
import { t } from "./messages.ts";

function showsVoid({ field, report }: ArenaView): boolean {
  return [
    ...(field ? readField(field).runes.map(elementOf) : []),
    ...(report?.merges.map(({ combination }) => combination?.result) ?? []),
    ...(report?.firings.map(({ element }) => element) ?? []),
  ].includes(Element.VOID);
}

/** Void is each player's to find, so a move that shows it asks first, unless it is in their codex. */
export function SpoilerCurtain({
  arena,
  children,
}: {
  arena: ArenaView;
  children: ComponentChildren;
}): ComponentChildren {
  const [isLifted, setLifted] = useState(false);
  const codex = runes.useQuery("getCodex", profile.value && {}).value;
  const isKnown = codex?.entries.some(({ combination }) => combination?.result === Element.VOID);
  if (isLifted || isKnown || !showsVoid(arena)) return children;
  return (
    <Notice text={t.spoiler}>
      <Button icon="eye" onClick={() => setLifted(true)}>
        {t.showAnyway}
      </Button>
    </Notice>
  );
}
