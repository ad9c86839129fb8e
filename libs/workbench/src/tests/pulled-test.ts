import { fromJsonString, toBinary } from "@bufbuild/protobuf";
import { Failure } from "@orrery/local";
import type { LoadedGame } from "@orrery/match/check";
import { type LifecycleEvent, lifecycle, literal, Trial, testOf, turns } from "@orrery/match/rules";
import { loadDescriptors } from "@orrery/protocol/descriptors";
import type { Tagged } from "@orrery/rules";
import { anonymous } from "./anonymous.ts";
import { expectState } from "./test-file.ts";

export { writeTest } from "./test-file.ts";

/** Its events are the runtime's record of which rules a match runs on. No rule is given them. */
const PINNING = "orrery/platform/v1/pinning.proto";

/** As an installation gives its log to an operator. */
export interface StoredEvent {
  readonly type: string;
  readonly json: string;
}

function decode({ game }: LoadedGame, stored: readonly StoredEvent[]): Tagged[] {
  const [{ events }, descriptors] = [lifecycle("pull", turns(game)), loadDescriptors()];
  const own = stored.filter(({ type }) => !descriptors.getFile(PINNING)?.messages.some(({ name }) => name === type));
  return own.map(({ type, json }) => {
    const codec = events[type];
    const message = codec && descriptors.getMessage(codec.$type);
    if (!message) throw new Failure(`The match has an event, ${type}, that the rules here do not have.`);
    return { type, ...(codec.decode(toBinary(message, fromJsonString(message, json))) as object) };
  });
}

/** The log says how the match ended whatever the rules do, so the test asks the rules. */
function endingOf({ game, content }: LoadedGame, log: readonly Tagged[]): string[] {
  try {
    const { state, winners, match } = new Trial(game, { log, content });
    const verdict = game.result
      ? "game.result(match.state)?.seats.flatMap(({ won }, seat) => (won ? [seat] : []))"
      : "game.winners(match.state)?.toSorted((one, other) => one - other)";
    // The kit draws a match that reaches its limit of turns, of which the rules know nothing.
    if (winners && !(game.result?.(state) ?? game.winners?.(state))) return expectState(state);
    const outcome = winners
      ? [`expect(${verdict}).toEqual(${literal(winners)});`]
      : [
          `expect(game.toMove(match.state)).toEqual(expect.arrayContaining(${literal(match.waiting)}));`,
          "// The match goes on from here, with other draws than the live one's.",
          "match.timeOut();",
        ];
    return [...expectState(state), ...outcome];
  } catch {
    // The test then fails in the same way, which is what it is for.
    return ['expect(match.view("everything")).toBeDefined();'];
  }
}

/** A test that rebuilds a live match from its log. One that a fault ended is taken up just before that fault. */
export function pulledTest(loaded: LoadedGame, stored: readonly StoredEvent[], title: string): string {
  const whole = anonymous(decode(loaded, stored)) as LifecycleEvent[];
  const [opened] = whole;
  if (opened?.type !== "MatchOpened") throw new Failure("This match began before its game stood on the match kit.");
  const abortedAt = whole.findIndex((event) => event.type === "MatchClosed" && event.aborted);
  const log = abortedAt < 0 ? whole : whole.slice(0, abortedAt);
  const script = { seed: 0, seats: opened.seats.length, log, steps: [] };
  return testOf(script, { title, hasContent: loaded.content !== undefined, ending: endingOf(loaded, log) });
}
