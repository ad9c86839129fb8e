import { literal } from "../rules/trial/literal.ts";
import { playScript, playStep, type Script, type Step } from "../rules/trial/script.ts";
import { type AnyTrial, type From, Trial } from "../rules/trial/trial.ts";
import { MAX_TURNS } from "../rules/turns/progress.ts";
import { explain, type Finding } from "./finding.ts";
import { differences } from "./leaves.ts";
import { type Subject, seatsUpTo } from "./subject.ts";
import { misfit } from "./view-problem.ts";

/** A match with no fault of its own. `positions[n]` follows `n` of its steps. */
export interface Examined {
  readonly script: Script;
  readonly positions: readonly AnyTrial[];
}

type Problem = Pick<Finding, "kind" | "message" | "place" | "ending" | "twin">;

const MAX_LEGAL_MOVES_TRIED = 12;

/** Finds any fault but a leak. Steps that are refused are left out. With `toTheEnd`, bots finish the match. */
export function examine(subject: Subject, given: Script, toTheEnd: boolean): Examined | Finding {
  const steps: Step[] = [];
  const script = { ...given, steps };
  const positions: AnyTrial[] = [];
  /** The line of a test that does what is being tried, when no step does. */
  let ending: string[] = [];

  function inspect(match: AnyTrial): Problem | undefined {
    positions.push(match);
    const { game, content, contract } = subject;
    for (const from of viewersOf(subject, script)) {
      const viewed = `match.view(${literal(from)})`;
      ending = [`${viewed};`];
      const { match: turn, view } = match.seen(from);
      const problem = contract.view && misfit(contract.view, view, "view");
      if (problem) {
        const check = `expect(viewProblem(game, ${viewed})).toBeUndefined();`;
        return { kind: "unsendable", message: `A view cannot be sent: ${problem}`, ending: [check] };
      }
      ending = [`match.chat(${literal(from)});`];
      if (from !== "everything") match.chat(from);
      if (typeof from !== "number" || !game.legalMoves || !turn.waiting.includes(from)) continue;
      const listed = `game.legalMoves(${viewed}${content === undefined ? "" : ", content"})`;
      ending = [`expect(${listed}).not.toEqual([]);`];
      const legal = game.legalMoves(view, content);
      if (legal.length === 0)
        return { kind: "endless", message: `Seat ${from} is to move, and has no legal move`, ending };
      ending = [`for (const move of ${listed}) expect(match.check(${from}, move)).toBe("ok");`];
      const stride = Math.ceil(legal.length / MAX_LEGAL_MOVES_TRIED);
      for (const move of legal.filter((_, at) => (at + turn.turn) % stride === 0)) {
        const answer = match.check(from, move);
        const message = `legalMoves lists ${literal(move)} for seat ${from}, and it got ${answer}`;
        if (answer !== "ok") return { kind: "refused", message, ending };
      }
    }
    ending = [];
    return undefined;
  }

  function play(): Problem | undefined {
    let match: AnyTrial = new Trial(subject.game, { ...script, content: subject.content });
    let problem = inspect(match);
    for (const step of given.steps) {
      if (problem) return problem;
      match = match.copy();
      steps.push(step);
      if (playStep(match, step) === "ok") problem = inspect(match);
      else steps.pop();
    }
    problem ??= secondPlay(subject, { script, positions });
    if (problem || !toTheEnd) return problem;
    ending = ["while (!match.winners) match.playBot(match.match.waiting[0]);"];
    match = match.copy();
    while (!match.winners) match.playBot(match.match.waiting[0] as number);
    if (match.match.turn < MAX_TURNS) return undefined;
    const message = `Bots played on for ${MAX_TURNS} turns, and the match did not end`;
    return { kind: "endless", message, ending: [...ending, `expect(match.match.turn).toBeLessThan(${MAX_TURNS});`] };
  }

  let problem: Problem | undefined;
  try {
    problem = play();
  } catch (error) {
    problem = { ...explain(error), ending };
  }
  if (!problem) return { script, positions };
  const { kind, place } = problem;
  const needsEnd = problem.ending.some((line) => line.startsWith("while"));
  function again(shorter: Script): Finding | undefined {
    const found = examine(subject, shorter, needsEnd);
    return "kind" in found && found.kind === kind && found.place === place ? found : undefined;
  }
  return { ...problem, script, again };
}

function viewersOf({ game }: Subject, { seats }: Script): From[] {
  return [...seatsUpTo(seats), ...(game.allowsSpectators ? ["spectator" as const] : []), "everything"];
}

/** Finds a rule that remembers something outside the state. */
function secondPlay(subject: Subject, { script, positions }: Examined): Problem | undefined {
  const second = playScript(subject.game, script, subject.content).positions;
  const [match, twin] = [positions.at(-1), second.at(-1)] as [AnyTrial, AnyTrial];
  const readings: [string, (trial: AnyTrial) => unknown][] = [
    ["events", ({ events }) => events],
    ["state", ({ state }) => state],
    ['view("everything")', (trial) => trial.view("everything")],
    ["view(0)", (trial) => trial.view(0)],
  ];
  for (const [name, read] of readings) {
    const [first] = differences(read(match), read(twin), { path: name, field: name });
    if (!first) continue;
    const message = `Played twice, ${first.path} was ${literal(first.was)} and then ${literal(first.is)}. A rule may keep nothing outside the state`;
    return {
      kind: "nondeterministic",
      message,
      twin: script,
      ending: [`expect(twin.${name}).toEqual(match.${name});`],
    };
  }
  return undefined;
}
