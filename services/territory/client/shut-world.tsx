import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { defineMessages, LinkButton, Notice, Screen, useRefresh } from "#kit";
import { t as common } from "./messages.ts";
import { territory } from "./territory.ts";
import { text } from "./titles.ts";

const ASK_EVERY_MS = 3000;

const t = defineMessages({
  en: { resumes: "Nothing is lost. If it opens again, this page carries on by itself." },
  fr: { resumes: "Rien n’est perdu. S’il rouvre, cette page reprend toute seule." },
});

export function isShut(code: string | undefined): boolean {
  return code === "world_closed" || code === "removed_from_world" || code === "place_moved";
}

/** Asks after a world that is shut to the player, until it is open or gone. */
export function Lookout({ worldId, onChange }: { worldId: string; onChange(): void }): null {
  const journey = territory.useQuery("getJourney", { worldId });
  useRefresh(journey, ASK_EVERY_MS);
  const hasChanged = journey.value !== undefined || journey.code === "world_not_found";
  useEffect(() => {
    if (hasChanged) onChange();
  }, [hasChanged]);
  return null;
}

export function ShutWorld({ reason, children }: { reason: string; children?: ComponentChildren }): JSX.Element {
  return (
    <Screen title={text.title} hideTitle>
      <Notice text={`${reason} ${t.resumes}`}>
        <LinkButton href="/territory">{common.allWorlds}</LinkButton>
        {children}
      </Notice>
    </Screen>
  );
}
