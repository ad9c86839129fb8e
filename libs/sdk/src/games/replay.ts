import { type ReplayCursor, type ReplayPage, Viewpoint } from "@orrery/protocol/platform/v1/replay";
import type { OrreryClient } from "../client.ts";
import { framesOf, holdersAt, MOVES_PER_PAGE, pageOfMove } from "../replay.ts";
import type { MatchContract, Seen } from "./contract.ts";
import { type Player, Roster } from "./players.ts";

/** A seat's number, a spectator, or someone who is shown everything. */
export type Viewer = number | "spectator" | "all";

export interface Frame<View> extends Seen<View> {
  /** By seat, whoever held it at this move. */
  readonly players: readonly Player[];
}

export interface Replay<View> {
  /** Opens this replay for anyone, in place of the match's id. */
  readonly shareId: string;
  readonly moves: number;
  /** The moves that open a turn. */
  readonly chapters: readonly number[];
  /** The match after a move, from 0 for the start to `moves`. */
  frame(move: number, viewer?: Viewer): Promise<Frame<View>>;
}

export function cursorOf(move: number, viewer: Viewer): ReplayCursor {
  const page = pageOfMove(move);
  if (typeof viewer === "number") return { viewpoint: Viewpoint.SEAT, seat: viewer, page };
  return { viewpoint: viewer === "all" ? Viewpoint.UNSPECIFIED : Viewpoint.SPECTATOR, seat: 0, page };
}

export async function openReplay<View>(
  client: OrreryClient,
  service: MatchContract<View>,
  id: string,
): Promise<Replay<View>> {
  const pages = new Map<string, Promise<ReplayPage>>();
  const roster = new Roster(client.names);

  function pageAt(cursor: ReplayCursor): Promise<ReplayPage> {
    const key = JSON.stringify(cursor);
    const page =
      pages.get(key) ?? client.call(service, "getReplay", { id, cursor }).then((got) => got.page as ReplayPage);
    pages.set(key, page);
    page.catch(() => pages.delete(key));
    return page;
  }

  const { shareId, moves, chapters } = await pageAt(cursorOf(0, "all"));
  return {
    ...{ shareId, moves, chapters },
    async frame(move, viewer = "all") {
      if (!Number.isInteger(move) || move < 0 || move > moves) {
        throw new RangeError(`This replay has the frames 0 to ${moves}, and no frame ${move}.`);
      }
      const cursor = cursorOf(move, viewer);
      const page = await pageAt(cursor);
      const bytes = framesOf(page)[move - cursor.page * MOVES_PER_PAGE] as Uint8Array;
      const { match, view } = service.methods.getMatch.responseType.decode(bytes);
      const holders = holdersAt(page, move);
      await roster.load(holders);
      return { match, view, players: roster.players(holders) };
    },
  };
}
