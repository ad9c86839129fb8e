import { MatchFound } from "@orrery/protocol/lobby/v1/queue";
import { InvitationEnded, InvitationSent } from "@orrery/protocol/lobby/v1/relations";
import { RoomTurnChanged } from "@orrery/protocol/platform/v1/rooms";
import type { Call } from "@orrery/runtime";
import type { Db, Identity } from "../tables.ts";
import { closeNotice, NOTICES_TOPIC, openNotice } from "./notices.ts";
import type { Subject } from "./tables.ts";

/** After that, a match that began without them is no longer news. */
const FOUND_MS = 2 * 60_000;

export function addNoticeReactions(service: Identity, wakeSender: () => void): void {
  /** The receipt stops an event that comes again from telling anyone twice, or from undoing a later one. */
  async function record(call: Call, change: (db: Db) => Promise<string[]>): Promise<void> {
    let playerIds: string[] | undefined;
    await service.once(call, async (db) => {
      playerIds = await change(db);
    });
    for (const playerId of new Set(playerIds)) service.changed(NOTICES_TOPIC + playerId);
    // The replica that handled it first may have died before sending.
    if (call.isSettled) wakeSender();
  }

  service.react(
    RoomTurnChanged,
    ({ game, matchId, turn, playerIds, dueAtMs: expiresAtMs }, call) => {
      const notice = { tag: `turn ${matchId}`, turn, playerIds, expiresAtMs };
      return record(call, async (db) => [
        ...(await closeNotice(db, notice.tag, playerIds)),
        ...(await openNotice(db, { ...notice, subject: { kind: "turn", game, matchId } })),
      ]);
    },
    { laneOf: ({ matchId }) => matchId },
  );
  service.react(
    InvitationSent,
    ({ invitationId, fromPlayerId, toPlayerId, game, code, partyIds, expiresAtMs }, call) => {
      const subject: Subject = code
        ? { kind: "invitation", game, code, fromPlayerId }
        : { kind: "party", game, partyIds, fromPlayerId };
      const tag = `invitation ${invitationId}`;
      return record(call, (db) => openNotice(db, { tag, subject, playerIds: [toPlayerId], expiresAtMs }));
    },
    { only: ({ expiresAtMs }) => expiresAtMs > Date.now() },
  );
  service.react(InvitationEnded, ({ invitationId }, call) =>
    record(call, (db) => closeNotice(db, `invitation ${invitationId}`)),
  );
  // Nothing closes it, so it needs no receipt, and costs players with no subscription one statement.
  service.react(
    MatchFound,
    async ({ game, matchId, playerIds }, _, { atMs }) => {
      const notice = { tag: `found ${matchId}`, playerIds, expiresAtMs: atMs + FOUND_MS };
      if (notice.expiresAtMs <= Date.now()) return;
      const toldIds = await openNotice(service.db, { ...notice, subject: { kind: "found", game, matchId } });
      for (const playerId of new Set(toldIds)) service.changed(NOTICES_TOPIC + playerId);
    },
    { laneOf: ({ matchId }) => matchId },
  );
}
