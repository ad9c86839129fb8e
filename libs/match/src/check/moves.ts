import { memoized, type Random } from "@orrery/rules";
import type { AnyTrial } from "../rules/trial/trial.ts";
import { isComposite, leavesOf } from "./leaves.ts";
import { randomMember, randomMessage, type Vocabulary } from "./random-message.ts";
import type { Subject } from "./subject.ts";

/** A move that no bot makes, such as "concede", is usually spelt out in the rule that takes it. */
const wordsInRules = memoized(({ game }: Subject): string[] =>
  [...`${game.isOutOfTurn} ${game.decide}`.matchAll(/["']([a-z][\w-]*)["']/g)].map(([, word]) => word as string),
);

function vocabularyOf(subject: Subject, sources: unknown[]): Vocabulary {
  const values = [...new Set([...leavesOf(sources).map(({ value }) => value), ...wordsInRules(subject)])];
  return {
    numbers: values.filter((value): value is number => Number.isFinite(value)),
    words: values.filter((value) => typeof value === "string"),
  };
}

/** Those that the game lists for a seat, if it is to move. */
export function legalMoves({ game, content }: Subject, match: AnyTrial, seat: number): readonly unknown[] {
  const { match: turn, view } = match.seen(seat);
  return turn.waiting.includes(seat) ? (game.legalMoves?.(view, content) ?? []) : [];
}

/** Moves that may well be illegal: new ones from the contract, and `examples` with one field changed. */
export function randomMoves(
  subject: Subject,
  { view, examples }: { view: unknown; examples: readonly unknown[] },
  count: number,
  random: Random,
): unknown[] {
  const { move } = subject.contract;
  const models = examples.filter(isComposite);
  if (!move) return models.length > 0 ? Array.from({ length: count }, () => crossed(models, random)) : [];
  const known = vocabularyOf(subject, [view, examples.slice(-12)]);
  return Array.from({ length: count }, () => {
    if (models.length === 0 || move.members.length === 0 || random.chance(0.4))
      return randomMessage(move, known, random);
    const member = random.pick(move.members);
    return { ...random.pick(models), [member.localName]: randomMember(member, known, random) };
  });
}

/** With no contract to go by, a field takes the value that it had in another move. */
function crossed(models: readonly Record<string, unknown>[], random: Random): unknown {
  const [model, donor] = [random.pick(models), random.pick(models)];
  const shared = Object.keys(model).filter((key) => key in donor);
  if (shared.length === 0) return model;
  const key = random.pick(shared);
  return { ...model, [key]: donor[key] };
}
