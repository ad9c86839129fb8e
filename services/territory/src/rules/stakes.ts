import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import { Stakes } from "@orrery/protocol/territory/v1/journey_events";
import { CellState } from "@orrery/protocol/territory/v1/play";
import { wholeWorldCoins } from "./achievements.ts";
import { type Outlook, outlookOf } from "./exploration.ts";
import { isCompleted, type Journey, type JourneyEvent } from "./journey-state.ts";
import type { World } from "./world.ts";

/** Puts on record what the player has only by today's edition, so that no later one can take it back. */
export function catchUp(journey: Journey, { seen, fragments, keys }: Outlook): JourneyEvent[] {
  const events: JourneyEvent[] = fragments
    .slice(journey.fragments.length)
    .map((found) => ({ ...found, type: "FragmentFound" }));
  const cellIds = [...seen.keys()].filter((cellId) => !journey.cells[cellId]);
  if (cellIds.length > 0) events.push({ type: "CellsOpened", cellIds });
  if (keys.chapters > journey.chapters) events.push({ type: "ChapterOpened", number: keys.chapters });
  return events;
}

/** What completing a cell would bring. It is worked out beforehand, so an attempt ends in the edition that it began in. */
export function stakesOf(
  journey: Journey,
  world: World,
  now: Outlook,
  { cellId, masteryScore }: { cellId: string; masteryScore: number },
): Stakes {
  const terms = { masteryScore, capped: !world.builtIn, preview: world.preview };
  if (!now.seen.has(cellId)) return Stakes.fromPartial({ ...terms, visiting: true });
  const cells = { ...journey.cells, [cellId]: { state: CellState.COMPLETED, bestScore: 0 } };
  const then = outlookOf({ ...journey, cells, fragments: now.fragments }, world);
  const treasure = world.layout.gates.treasureOn(cellId);
  const isWhole = [...then.seen.values()].filter(isCompleted).length === world.board.size;
  return {
    ...terms,
    visiting: false,
    knownBest: 0,
    opensCellIds: [...then.seen.keys()].filter((other) => !now.seen.has(other)),
    fragments: then.fragments.slice(now.fragments.length),
    artifact: then.keys.hasFullSet(treasure) ? treasure : Artifact.UNSPECIFIED,
    chapters: then.keys.chapters,
    wholeWorldCoins: isWhole ? wholeWorldCoins(world.board.size) : 0,
  };
}
