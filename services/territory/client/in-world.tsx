import type { GetJourneyResponse, WorldSummary } from "@orrery/protocol/territory/v1/territory";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { LinkButton, Loaded, language, Notice, type Remote, Screen } from "#kit";
import { t } from "./messages.ts";
import { isShut, Lookout, ShutWorld } from "./shut-world.tsx";
import { territory } from "./territory.ts";
import { text } from "./titles.ts";
import { noteVisit } from "./visits.ts";

export interface Visit {
  readonly world: WorldSummary;
  readonly journey: GetJourneyResponse;
  readonly isStale: boolean;
  /** Set while the world is shut to the player. `journey` is then the last one seen. */
  readonly shutReason: string | undefined;
}

interface InWorldProps {
  readonly worldId: string;
  /** The children stay while the world is shut, so that a game on the device is not cut short. They show `ShutWorld`. */
  readonly staysWhenShut?: boolean;
  children(visit: Visit): ComponentChildren;
}

/** Follows the player's journey in a world, or shows the last one seen while the server is away. */
export function InWorld({ worldId, staysWhenShut, children }: InWorldProps): JSX.Element {
  const journey = territory.useView("getJourney", { worldId, language: language.value }, { keep: true });
  const { value, isStale } = journey;
  const shutReason = isShut(journey.code) ? journey.problem : undefined;
  const world = !journey.problem || (shutReason && staysWhenShut) ? value?.world : undefined;
  const isGone = journey.code === "world_not_found";
  useEffect(() => {
    if (world || isGone) noteVisit(worldId, world);
  }, [JSON.stringify(world), isGone]);

  return (
    <>
      {value && world ? children({ world, journey: value, isStale, shutReason }) : <Outside {...journey} />}
      {shutReason && <Lookout worldId={worldId} onChange={journey.reload} />}
    </>
  );
}

function Outside(journey: Remote<unknown>): JSX.Element {
  const { code, problem = "" } = journey;
  if (isShut(code)) return <ShutWorld reason={problem} />;
  return (
    <Screen title={text.title} hideTitle>
      {code === "world_not_found" ? (
        <Notice text={problem}>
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
