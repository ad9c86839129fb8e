import { Camp, type DeckSummary, Problem, ProblemKind, type Role } from "@orrery/protocol/deduction/v1/table";
import { ranked } from "../lists.ts";
import type { RoleRule } from "../role.ts";
import { ROLES } from "../roles/index.ts";

export function problem(kind: ProblemKind, message: string, details: Partial<Problem> = {}): Problem {
  return Problem.create({ ...details, kind, message });
}

function rulesOf(deck: readonly Role[]): RoleRule[] {
  return deck.flatMap((role) => ROLES.find(({ id }) => id === role) ?? []);
}

function nameOf(role: Role): string {
  return role.replace("ROLE_", "");
}

/** In an order that says nothing of suffixes or seats. */
export function summarise(deck: readonly Role[]): DeckSummary {
  const rules = rulesOf(deck);
  const size = (camp: Camp): number => rules.filter((rule) => rule.camp === camp).length;
  const families = ranked(rules.map(({ family }) => family)).map(([family, count]) => ({ family, count }));
  return { families, village: size(Camp.VILLAGE), wolves: size(Camp.WOLVES), sect: size(Camp.SECT) };
}

export function deckProblems(deck: readonly Role[], seats: number): Problem[] {
  const problems: Problem[] = [];
  if (deck.length !== seats) {
    const message = `The deck has ${deck.length} cards for ${seats} seats`;
    problems.push(problem(ProblemKind.WRONG_DECK_SIZE, message, { found: deck.length, limit: seats }));
  }
  for (const [role, found] of ranked(deck)) problems.push(...roleProblems(deck, role, found));

  const { wolves, sect } = summarise(deck);
  if (wolves === 0) problems.push(problem(ProblemKind.NO_WOLF, "The deck needs at least one wolf"));
  const limit = Math.ceil(seats / 2) - 1;
  for (const [camp, name, found] of [
    [Camp.WOLVES, "wolves", wolves],
    [Camp.SECT, "Sect", sect],
  ] as const) {
    if (found <= limit) continue;
    const message = `The ${name} must start below half of the table: ${limit} cards at most, not ${found}`;
    problems.push(problem(ProblemKind.CAMP_TOO_LARGE, message, { camp, found, limit }));
  }
  return problems;
}

function roleProblems(deck: readonly Role[], role: Role, found: number): Problem[] {
  const [rule] = rulesOf([role]);
  if (!rule) return [problem(ProblemKind.NOT_DEALT, "The deck holds a card that is not a role")];
  const { maxDealt: limit = found, needs = [] } = rule;
  if (limit === 0) return [problem(ProblemKind.NOT_DEALT, `${nameOf(role)} is gained in play, never dealt`, { role })];

  const problems = needs
    .filter((needed) => !deck.includes(needed))
    .map((needed) =>
      problem(ProblemKind.MISSING_ROLE, `${nameOf(role)} needs a ${nameOf(needed)} in the deck`, {
        role,
        needs: needed,
      }),
    );
  if (found > limit) {
    const message = `A deck holds at most ${limit} ${nameOf(role)}, not ${found}`;
    problems.push(problem(ProblemKind.TOO_MANY_COPIES, message, { role, found, limit }));
  }
  return problems;
}
