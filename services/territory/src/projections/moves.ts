import type { PlaceTaken } from "@orrery/protocol/territory/v1/place_events";
import type { Recorded } from "@orrery/runtime";

type Taken = PlaceTaken & { readonly type: "PlaceTaken" };

/** A place takes along the rows of everything before its move, so a page is applied in the stretches between moves. */
export async function betweenMoves<Event extends { readonly type: string }>(
  events: readonly Recorded<Event | Taken>[],
  apply: (stretch: Recorded<Event>[]) => Promise<void>,
  move: (taken: PlaceTaken) => Promise<void>,
): Promise<void> {
  let stretch: Recorded<Event>[] = [];
  for (const recorded of events) {
    if (recorded.event.type !== "PlaceTaken") {
      stretch.push(recorded as Recorded<Event>);
      continue;
    }
    await apply(stretch);
    await move(recorded.event as Taken);
    stretch = [];
  }
  await apply(stretch);
}
