import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { Phase } from "@orrery/protocol/lobby/v1/room";
import { Bot } from "../../crowd/bot.ts";
import { importFromProject } from "./rules.ts";
import { type OpenRoom, SEATS } from "./table.ts";

const contract = await importFromProject(".orrery/protocol/generated/orrery/quayside/v1/service.ts");
const Quayside = contract.QuaysideServiceDefinition;

export const openRoom: OpenRoom = async (url, sees) => {
  const players = await Promise.all(Array.from({ length: SEATS }, () => new Bot([url], "").signUp()));
  const [host, ...guests] = players;
  using registry = host.follow(Lobby, "getGames");
  await registry.until(({ games }) => games.length > 0);
  const { roomId, code } = await host.ask(Lobby, "openRoom", { game: "quayside" });
  for (const guest of guests) await guest.ask(Lobby, "joinRoom", { code });
  const room = host.follow(Lobby, "getRoom", { roomId });
  const bySeat: Bot[] = [];
  let [matchId, stops] = ["", []];

  function follow(player: Bot) {
    function onView({ match: { seat, turn, waiting, over }, view }): void {
      bySeat[seat] = player;
      sees(seat, { turn, waiting, over, view });
    }
    return player.client.watch(Quayside, "getMatch", { matchId }, { onView });
  }

  return {
    async start() {
      for (const stop of stops) stop();
      await room.until(({ room }) => room.phase === Phase.WAITING && room.lastMatchId === matchId);
      ({ matchId } = await host.ask(Lobby, "startMatch", { roomId, force: true }));
      await room.until(({ room }) => room.phase === Phase.PLAYING);
      stops = players.map(follow);
    },
    // A refusal goes unhandled, which ends the load and fails the benchmark.
    move: (seat, turn, move) => void bySeat[seat].client.call(Quayside, "play", { matchId, turn, move }),
  };
};
