import { gather, Lobby } from "@orrery/e2e/lobby/party.ts";
import { DeductionServiceDefinition as Deduction } from "@orrery/protocol/deduction/v1/deduction";
import { Role, TableSettings, Timers } from "@orrery/protocol/deduction/v1/table";
import { newPlayer } from "@orrery/testkit/players";

const NAMES =
  "Ann Bob Cat Dan Eve Fay Gus Hal Ida Jo Kofi Léa Maximilian Noor Omar Pia Quentin Rosa Sam Théo Uma Victoria Wen Yusuf".split(
    " ",
  );
const SMALL_DECK = [Role.LG_STANDARD, Role.SORCIERE_VIL, ...Array(4).fill(Role.VILLAGEOIS)];
const timers = Object.fromEntries(Object.keys(Timers.create()).map((step) => [step, 3600]));

/** A match that is played through the API, under a host who has no seat. */
export async function scriptedTable(platform, deck = SMALL_DECK) {
  const settings = TableSettings.encode(TableSettings.create({ deck, timers })).finish();
  const room = await gather(platform, 1, { game: "deduction", settings });
  await room.act(room.host, "setSeated", { seated: false });
  const people = [];
  for (const name of NAMES.slice(0, deck.length)) {
    const player = await newPlayer(platform.gatewayUrls[0], name);
    await player.client.call(Lobby, "joinRoom", { code: room.code });
    people.push({ ...player, name });
  }
  const matchId = await room.start();
  const viewOf = async ({ client }) => (await client.call(Deduction, "getMatch", { matchId })).view;
  const cast = await Promise.all(people.map(async (person) => ({ ...person, ...(await viewOf(person)).me })));
  const dealt = (role) => cast.filter(({ card }) => card.role === role);

  /** Each of them chooses this, or passes, and is ready. */
  async function choose(players, power?, ...aimed) {
    const actions = power ? [{ power, targets: aimed.map(({ seat }) => seat) }] : [];
    const step = (await viewOf(room.host)).step.number;
    for (const { client } of players) await client.call(Deduction, "choose", { matchId, step, actions, ready: true });
  }
  const [[wolf], [witch], villagers] = [Role.LG_STANDARD, Role.SORCIERE_VIL, Role.VILLAGEOIS].map(dealt);
  return { ...room, matchId, cast, dealt, wolf, witch, villagers, viewOf, choose };
}
