import { RewardEarned } from "@orrery/protocol/platform/v1/rewards";
import { type Mage, type Rune, Terrain } from "@orrery/protocol/runes/v1/arena";
import { CombinationDiscovered, ElementPlaced, SandboxOpened, TurnResolved } from "@orrery/protocol/runes/v1/events";
import type {
  GetSandboxResponse,
  OpenSandboxRequest,
  PlaceElementRequest,
  PlaySandboxTurnRequest,
} from "@orrery/protocol/runes/v1/runes";
import type { SpellBook } from "@orrery/protocol/runes/v1/spells";
import { accept, type Context, type Decider, type Decision, type MessageOf, type Refused, refuse } from "@orrery/rules";
import {
  Draft,
  ELEMENTS,
  isCell,
  isStanding,
  lay,
  MAX_DELAY,
  MAX_SUM,
  neighboursOf,
  newMage,
  PASS,
  playTurn,
  STILL,
  terrainAt,
} from "../shared/index.ts";
import { choiceProblem, turnProblem } from "./choice.ts";
import { discoveries } from "./codex.ts";
import { centreOf, generateMap } from "./maps.ts";
import { RULES_VERSION, settingsProblem, settle, within } from "./settings.ts";
import { arenaView, mageOf, newTable, type Table, withDiscovery, withReport, withTurn } from "./table.ts";

export const SANDBOX_EVENTS = { SandboxOpened, TurnResolved, ElementPlaced, CombinationDiscovered, RewardEarned };
export type SandboxEvent = MessageOf<typeof SANDBOX_EVENTS>;

type From<Type, Request> = { readonly type: Type; readonly playerId: string } & Omit<Request, "sandboxId">;
type OpenSandbox = From<"OpenSandbox", OpenSandboxRequest> & {
  readonly sandboxId: string;
  readonly contentHash: string;
};
type PlayTurn = From<"PlaySandboxTurn", PlaySandboxTurnRequest>;
type PlaceElement = From<"PlaceElement", PlaceElementRequest>;
export type SandboxCommand = OpenSandbox | PlayTurn | PlaceElement;

/** Null until it is opened. */
export type SandboxState = Table | null;

/** Turns and placings together: enough to try every pair, and a bound on the stream. */
export const MAX_SANDBOX_ACTIONS = 2000;
const PLACED_CELLS = { min: 1, max: 25 };
const PLACED_COUNTDOWN = { min: 1, max: MAX_DELAY, usual: 3 };
/** Leaves room in a texel for the spells that can still land before the rune fires. */
const MAX_PLACED_SUM = MAX_SUM - MAX_DELAY;

export const sandboxRules: Decider<SandboxState, SandboxCommand, SandboxEvent, SpellBook> = {
  initial: null,
  decide(table, command, context) {
    if (command.type === "OpenSandbox") {
      return table ? refuse("already_started", "This sandbox is already open.") : open(command, context);
    }
    const mage = table && mageOf(table, command.playerId);
    if (!table || !mage) return refuse("sandbox_not_found", "You have no such sandbox.");
    if (table.reportNumber >= MAX_SANDBOX_ACTIONS)
      return refuse("sandbox_full", "This sandbox is full. Open a new one.");
    return (
      turnProblem(command.turn, table.turn) ??
      (command.type === "PlaceElement" ? place(table, mage, command, context) : play(table, mage, command, context))
    );
  },
  evolve(table, event) {
    if (event.type === "SandboxOpened") return newTable(event, event.mage ? [event.mage] : []);
    if (!table) throw new Error(`${event.type} came before the sandbox was opened`);
    switch (event.type) {
      case "TurnResolved":
        return { ...withTurn(table, event), turn: table.turn + 1 };
      case "ElementPlaced":
        return withReport(table, { ...table.arena, runes: event.runes }, event.report);
      case "CombinationDiscovered":
        return withDiscovery(table, event);
      case "RewardEarned":
        return table;
    }
  },
  understands: (table) => !table || table.rulesVersion <= RULES_VERSION,
};

/** Undefined for anyone but its owner. */
export function sandboxView(table: SandboxState, playerId: string): GetSandboxResponse | undefined {
  const viewer = table && mageOf(table, playerId);
  return table && viewer ? { arena: arenaView(table, viewer) } : undefined;
}

function open(command: OpenSandbox, { random }: Context<SpellBook>): Decision<SandboxEvent> {
  const { sandboxId, contentHash, playerId } = command;
  const problem = settingsProblem(command.settings);
  if (problem) return problem;
  const settings = { ...settle(command.settings, 1, random), turnSeconds: 0 };
  const terrain = generateMap(settings.map, settings.size, random);
  const mage = newMage(0, { playerId, bot: false }, centreOf(settings.size));
  const rulesVersion = RULES_VERSION;
  return accept<SandboxEvent>({ type: "SandboxOpened", sandboxId, rulesVersion, contentHash, settings, terrain, mage });
}

function play(
  table: Table,
  mage: Mage,
  command: PlayTurn,
  { content, nowMs }: Context<SpellBook>,
): Decision<SandboxEvent> {
  const choice = command.choice ?? PASS;
  const problem = choiceProblem(table.arena, mage, choice, content);
  if (problem) return problem;
  const draft = playTurn(table.arena, table.turn, [choice], content);
  if (!draft.mages.every(isStanding)) {
    const centre = centreOf(draft.size);
    draft.mages[mage.seat] = newMage(mage.seat, mage, centre);
    // With room to step, or a Void underfoot would leave them stranded.
    for (const cell of [centre, ...neighboursOf(centre, draft.size)]) draft.terrain[cell] = Terrain.GROUND;
  }
  return accept<SandboxEvent>({ type: "TurnResolved", ...draft.outcome() }, ...discoveries(table, draft.report, nowMs));
}

function place(table: Table, mage: Mage, command: PlaceElement, { nowMs }: Context<SpellBook>): Decision<SandboxEvent> {
  const problem = placingProblem(table, command);
  if (problem) return problem;
  const { seat } = mage;
  const { element, cells } = command;
  const delay = command.countdown || PLACED_COUNTDOWN.usual;
  const draft = new Draft(table.arena, table.turn);
  draft.report.casts.push({ seat, spellId: "", element, origin: mage.cell, target: cells[0] as number, cells });
  lay(
    draft,
    cells.map((cell) => ({ cell, seat, element, delay, push: STILL })),
  );
  const { report, runes } = draft.outcome();
  const overfull = ({ cell, order, creation, spirit }: Rune): boolean =>
    cells.includes(cell) && [order, creation, spirit].some((sum) => Math.abs(sum) > MAX_PLACED_SUM);
  if (runes.some(overfull)) return refuse("rune_full", "That rune can hold no more.");
  return accept<SandboxEvent>({ type: "ElementPlaced", report, runes }, ...discoveries(table, report, nowMs));
}

function placingProblem({ arena }: Table, { element, cells, countdown }: PlaceElement): Refused | undefined {
  if (!ELEMENTS.includes(element)) return refuse("invalid_element", `Pick one of the ${ELEMENTS.length} elements.`);
  if (countdown && !within(countdown, PLACED_COUNTDOWN)) {
    return refuse("invalid_countdown", `A countdown is from 1 to ${PLACED_COUNTDOWN.max}.`);
  }
  if (!within(cells.length, PLACED_CELLS) || new Set(cells).size < cells.length) {
    return refuse("invalid_target", `Pick from 1 to ${PLACED_CELLS.max} different cells.`);
  }
  if (cells.every((cell) => isCell(cell, arena.size) && terrainAt(arena, cell) !== Terrain.CHASM)) return undefined;
  return refuse("invalid_target", "A rune cannot lie in a chasm or outside the arena.");
}
