import { type LeaveFootprint, matchIn, openRoom } from "@orrery/e2e/data/footprint.ts";
import { line } from "@orrery/e2e/lobby/party.ts";
import { DeductionServiceDefinition as Deduction } from "@orrery/protocol/deduction/v1/deduction";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";

const TEXT = "I saw the miller by the weir";

/** A line under a pseudonym, which the friend reports. */
export const leaveFootprint: LeaveFootprint = async (player, friend) => {
  const { roomId, code } = await openRoom(player, { game: "deduction" });
  await friend.ask(Lobby, "joinRoom", { code });
  await player.ask(Lobby, "addBots", { roomId, count: 6 });
  await player.ask(Lobby, "startMatch", { roomId, force: true });
  const matchId = await matchIn(roomId, player);
  const tavern = async () =>
    (await player.ask(Deduction, "getChat", { matchId })).chat.channels.find(({ channel }) => channel === "tavern");
  await player.ask(Deduction, "sendChat", { matchId, action: line("tavern", TEXT, (await tavern()).signatures[0]) });
  const [{ lineId }] = (await tavern()).latest.lines;
  await friend.ask(Deduction, "sendChat", { matchId, action: { action: { $case: "report", value: { lineId } } } });
  const { me } = (await player.ask(Deduction, "getMatch", { matchId })).view;
  return {
    exported: { chat: { lines: [{ text: TEXT }] }, matches: [{ id: matchId, me: { seat: me.seat } }] },
    exportedToFriend: { chat: { reportsMade: [{}] } },
    typed: {
      texts: [TEXT],
      tables: ["deduction.chat_lines", "deduction.chat_reports"],
      keptDuringMatch: ["deduction.chat_lines"],
    },
  };
};
