import type { Survey } from "./survey.ts";

/** `text` is how it would read in JSON. */
export interface Secret {
  readonly what: string;
  readonly text: string;
}

/** All that one viewer could read, before a match had its secrets and while it was being played. */
export interface Sighting {
  readonly matchId: string;
  readonly before: Survey;
  readonly during: Survey;
}

const timesIn = (answer, text: string): number => JSON.stringify([answer]).split(text).length - 1;

/** An answer may hold a secret's words by right, as a list of every role does, but no more often than it did before. */
export function surveyLeaks({ matchId, before, during, secrets }: Sighting & { secrets: readonly Secret[] }): string[] {
  const leaks = [];
  for (const [method, answer] of Object.entries(during)) {
    const leak = (what) => leaks.push(`During ${matchId}, ${method} gave ${what}`);
    for (const { what, text } of secrets) if (timesIn(answer, text) > timesIn(before[method], text)) leak(what);
    if (method.endsWith("GetReplay") && answer.page) leak("a replay");
    if (method.endsWith("ListMatches") && timesIn(answer, matchId) > 0) leak("its result");
  }
  return leaks;
}
