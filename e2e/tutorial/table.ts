import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { Phase } from "@orrery/protocol/lobby/v1/room";
import { MatchSettings } from "@orrery/protocol/platform/v1/match";
import { follow, newPlayer } from "@orrery/testkit/players";
import { expect } from "vitest";

/** A match in a room of Ada, a bot and Ben, in that order. Both people watch it. */
export async function seatTable(url: string, game: string, service, turnSeconds: number) {
  const people = await Promise.all([newPlayer(url, "Ada"), newPlayer(url, "Ben")]);
  const [host, guest] = people;
  const games = async () => (await host.client.call(Lobby, "getGames", {})).games.map((each) => each.game);
  await expect.poll(games).toContain(game);
  const settings = MatchSettings.encode({ turnSeconds }).finish();
  const { roomId, code } = await host.client.call(Lobby, "openRoom", { game, settings });
  const asHost = (method, request = {}) => host.client.call(Lobby, method, { roomId, ...request });
  await asHost("addBots", { count: 1 });
  await guest.client.call(Lobby, "joinRoom", { code });
  const { matchId } = await asHost("startMatch", { force: true });
  const room = async () => (await asHost("getRoom")).room;
  await expect.poll(room).toMatchObject({ phase: Phase.PLAYING });

  const [ada, ben] = people.map((person) => {
    const watch = follow(person.client, service, "getMatch", { matchId });
    async function play(move) {
      const isAwaited = () => watch.latest()?.match.waiting.includes(watch.latest().match.seat);
      await expect.poll(isAwaited).toBe(true);
      const before = watch.latest();
      await person.client.call(service, "play", { matchId, turn: before.match.turn, move });
      await expect.poll(() => !isAwaited() || watch.latest().match.turn > before.match.turn).toBe(true);
    }
    return { ...person, ...watch, play };
  });
  return { matchId, roomId, code, ada, ben, room, asHost };
}
