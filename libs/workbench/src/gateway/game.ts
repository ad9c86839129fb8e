import { RefusalError, unavailable } from "@orrery/protocol";
import type { ChatAction } from "@orrery/protocol/platform/v1/chat";
import type { ReplayCursor } from "@orrery/protocol/platform/v1/replay";
import type { Pacer } from "../match/pacer.ts";
import type { Session } from "../match/session.ts";
import { type Methods, methodsOf } from "./methods.ts";
import { playerIdOf, seatsOf } from "./players.ts";
import { replayPage } from "./replay.ts";

/** The methods that every game of turns has. Any match's id names the present one. */
export function gameMethods(session: Session, { clock }: Pacer, seat: number | undefined): Methods {
  const { rules, shown, chat } = session;
  const service = rules?.service;
  const answer = service?.methods.getMatch?.responseType;
  if (!rules || !service || !answer) return {};
  const playerId = playerIdOf(seat);
  const sight = () => {
    const own = seat === undefined ? shown?.spectator : shown?.seats[seat];
    if (!own) throw unavailable("The match cannot be shown until its rules are mended.");
    return own;
  };

  const handlers = {
    getMatch() {
      const { match, view } = sight();
      const times = { openedAtMs: clock.openedAtMs, dueAtMs: match.over ? 0 : clock.dueAtMs };
      return { view, match: { ...match, ...times, seats: seatsOf(session) } };
    },
    play({ turn, move }: { turn: number; move: unknown }) {
      if (seat === undefined) throw new RefusalError("match_not_found", "You have no seat in such a match.");
      session.play(seat, move, turn);
      return {};
    },
    getReplay: ({ cursor }: { cursor?: ReplayCursor }) => ({ page: replayPage(session, answer, cursor) }),
    getChat: () => ({ chat: chat.view(playerId, sight().channels) }),
    sendChat({ action }: { action?: ChatAction }) {
      chat.send(playerId, sight().channels, action);
      session.changed();
      return {};
    },
  };
  // The contract's types are not known until it is loaded.
  return methodsOf(service, handlers as never);
}
