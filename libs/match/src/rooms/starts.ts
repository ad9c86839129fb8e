import type { Codec } from "@orrery/protocol";
import { RoomStarted, RoomStartOverdue } from "@orrery/protocol/platform/v1/rooms";
import type { Service } from "@orrery/runtime";
import type { RoomEvent } from "../rules/outbox.ts";
import type { Answers } from "./answers.ts";
import { ownRooms } from "./own-rooms.ts";
import type { RoomGame } from "./room-game.ts";
import { decodeSettings } from "./settings.ts";

function tooLate({ roomId, matchId }: RoomStartOverdue): RoomEvent {
  const refusal = { code: "game_not_answering", message: "The game did not answer in time." };
  return { type: "RoomMatchRefused", roomId, matchId, refusal };
}

/** Gives every start one answer, which is a refusal only if the match has not begun and never will. */
export function answerStarts<Tables, Settings extends Codec>(
  service: Service<Tables>,
  definition: RoomGame<Settings>,
  answers: Answers<Tables>,
): void {
  const own = ownRooms(definition.game);
  service.react(
    RoomStarted,
    async (room, call) => {
      const { roomId, matchId } = room;
      // Both branches take the one receipt, so the first look at the clock holds for every retry and replica.
      const lookAtClock = call.step("in time");
      if (Date.now() > room.startByMs) await answers.sendFirst(lookAtClock, matchId, () => tooLate(room));
      else await answers.send(lookAtClock, matchId, undefined);

      await answers.sendFirst(call.step("answer"), matchId, async () => {
        const refusal = await answers.refusalOf(() =>
          definition.start({ ...room, settings: decodeSettings(definition.settings, room.settings) }, call),
        );
        return refusal
          ? { type: "RoomMatchRefused", roomId, matchId, refusal }
          : { type: "RoomMatchStarted", roomId, matchId };
      });
    },
    own,
  );

  // A room's events come in order, so a start with no answer by now was passed over.
  service.react(RoomStartOverdue, (start, call) => answers.sendFirst(call, start.matchId, () => tooLate(start)), own);
}
