import type { LifecycleEvent } from "@orrery/match/rules";
import type { DealtSeat, MatchStarted } from "@orrery/protocol/deduction/v1/events";
import { Action, Power } from "@orrery/protocol/deduction/v1/play";
import { Camp, Role, TableSettings } from "@orrery/protocol/deduction/v1/table";
import { MatchOpened } from "@orrery/protocol/platform/v1/match";
import { fold, type Random } from "@orrery/rules";
import type { Match, MatchEvent } from "../src/rules/index.ts";
import { required } from "../src/rules/lists.ts";
import { ROLES } from "../src/rules/roles/index.ts";
import { type Command, lycantyr } from "./rules.ts";

export type Pair = readonly [Match, Match];

export interface TwinDeal {
  readonly viewer: number | undefined;
  readonly pair: Pair;
  /** Each twin's moves for a staged night 1, if there is one. */
  readonly firstNight: readonly [Command[], Command[]];
}

interface Plot {
  /** Two seats whose roles the second twin exchanges. */
  readonly swap: readonly number[];
  readonly firstNight: TwinDeal["firstNight"];
}

const ALWAYS_DEALT = [
  Role.MENEUR,
  Role.SORCIERE_LG,
  Role.CHASSEUR_LG,
  Role.CHASSEUR_VIL,
  Role.VILLAGEOIS,
  Role.VILLAGEOIS,
];

/** The viewer starts in this camp, or is a spectator, and is also the host. */
export function dealTwins(random: Random, camp: Camp | undefined): TwinDeal {
  const [started, opened] = startAnyTable(random);
  const ids = random.shuffled(started.seats.map((_, id) => id));
  const viewer = ids.find((id) => started.seats[id]?.camp === camp);
  const hostId = viewer === undefined ? "spectator" : `p${viewer}`;
  const knowsNobody = camp === Camp.SECT && started.seats[viewer ?? -1]?.role !== Role.MENEUR;
  const strangers = ids.filter((id) => (knowsNobody ? id !== viewer : started.seats[id]?.camp !== camp));
  const { swap, firstNight } = random.pick(
    plots(started.seats, strangers).filter((plot) => plot.swap.every((id) => strangers.includes(id))),
  );

  const partner = (pair: readonly number[], id: number): DealtSeat =>
    required(started.seats[pair.includes(id) ? required(pair.find((other) => other !== id)) : id]);
  const seats = started.seats.map((seat, id) => {
    const { role, camp } = partner(swap, id);
    return { ...seat, role, camp, pseudo: partner(strangers.slice(-2), id).pseudo };
  });
  const begin = (changes: Partial<MatchStarted>): Match => {
    const events: (MatchEvent | LifecycleEvent)[] = [
      { type: "MatchOpened", ...MatchOpened.create({ ...started, hostId }) },
      { ...started, hostId, ...changes },
      opened,
    ];
    return fold(lycantyr, lycantyr.initial, events);
  };
  return { viewer, firstNight, pair: [begin({}), begin({ seats, seed: random.token() })] };
}

/** Random play seldom sets a disguise against the real thing, so most twins start with one that is staged. */
function plots(seats: readonly DealtSeat[], strangers: readonly number[]): Plot[] {
  const holder = (role: Role): number => seats.findIndex((seat) => seat.role === role);
  const move = (seat: number, power: Power, target: number): Command[] => [
    {
      type: "Choose",
      playerId: `p${seat}`,
      step: 1,
      actions: [Action.create({ power, targets: [target] })],
      ready: false,
    },
  ];
  const [hag, hunter, villager] = [holder(Role.SORCIERE_LG), holder(Role.CHASSEUR_VIL), holder(Role.VILLAGEOIS)];
  const swap = strangers.filter((id) => id !== hag).slice(0, 2);
  const paralysing = move(hag, Power.PARALYSE, required(swap[0]));
  return [
    { swap, firstNight: [[], []] },
    { swap: [holder(Role.MENEUR), villager], firstNight: [[], []] },
    { swap, firstNight: [paralysing, paralysing] },
    { swap: [], firstNight: [move(hag, Power.PARALYSE, villager), move(hag, Power.ATTACK, villager)] },
    {
      swap: [hunter, holder(Role.CHASSEUR_LG)],
      firstNight: [move(hunter, Power.SHOOT, villager), move(hunter, Power.SHOOT_AS_REPENTI, villager)],
    },
  ];
}

function startAnyTable(random: Random): [MatchEvent & { type: "MatchStarted" }, MatchEvent] {
  const some = (camp: Camp, count: number): Role[] => {
    const roles = ROLES.filter((rule) => rule.camp === camp && rule.maxDealt === undefined);
    return Array.from({ length: count }, () => random.pick(roles).id);
  };
  const deck = [...ALWAYS_DEALT, ...some(Camp.WOLVES, 1), ...some(Camp.SECT, 1), ...some(Camp.VILLAGE, 5)];
  const settings = TableSettings.create({ deck, houseRules: { falseRepenti: true, sacrifice: { evenOnly: true } } });
  const seats = deck.map((_, id) => ({ playerId: `p${id}`, bot: false }));
  const content = [{ name: "standard", seats: deck.length, deck, houseRules: undefined }];
  const command = { type: "OpenMatch", matchId: "m", roomId: "", hostId: "host", seats, settings } as const;
  const decision = lycantyr.decide(lycantyr.initial, command, { nowMs: 0, random, content });
  const [, started, opened] = (decision.accepted ? decision.events : []) as MatchEvent[];
  if (started?.type !== "MatchStarted" || !opened) throw new Error("The twins' table did not start");
  return [started, opened];
}
