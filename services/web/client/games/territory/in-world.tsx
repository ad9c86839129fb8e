import type { GetJourneyResponse, WorldSummary } from "@orrery/protocol/territory/v1/territory";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { LinkButton, Loaded, language, Notice, Screen } from "#kit";
import { t } from "./messages.ts";
import { territory } from "./territory.ts";
import { text } from "./titles.ts";
import { noteVisit } from "./visits.ts";

export interface Visit {
  readonly world: WorldSummary;
  readonly journey: GetJourneyResponse;
  readonly isStale: boolean;
}

/** Follows the player's journey in a world, or shows the last one seen while the server is away. */
export function InWorld(props: { worldId: string; children(visit: Visit): ComponentChildren }): ComponentChildren {
  const { worldId, children } = props;
  const journey = territory.useView("getJourney", { worldId, language: language.value }, { keep: true });
  const world = journey.problem ? undefined : journey.value?.world;
  const isGone = journey.code === "world_not_found";
  useEffect(() => {
    if (world || isGone) noteVisit(worldId, world);
  }, [JSON.stringify(world), isGone]);

  if (journey.value && world) return children({ world, journey: journey.value, isStale: journey.isStale });
  return (
    <Screen title={text.title} hideTitle>
      {isGone ? (
        <Notice text={journey.problem ?? ""}>
          <LinkButton kind="primary" href="/territory">
            {t.allWorlds}
          </LinkButton>
        </Notice>
      ) : (
        <Loaded from={journey}>{() => null}</Loaded>
      )}
    </Screen>
  );
}
