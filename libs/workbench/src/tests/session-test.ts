import { literal, testOf } from "@orrery/match/rules";
import type { Session } from "../match/session.ts";
import { scriptOf } from "../match/timeline.ts";
import { expectState } from "./test-file.ts";

/** A test that plays up to the moment on show, and expects it. */
export function sessionTest({ rules, table, steps, timeline }: Session, title: string): string {
  if (!rules || !timeline) throw new Error("The rules cannot start this match, so there is nothing to save.");
  const { state, winners } = timeline.now;
  const ending = [...expectState(state), ...(winners ? [`expect(match.winners).toEqual(${literal(winners)});`] : [])];
  const script = scriptOf(rules, table, steps.slice(0, timeline.position));
  return testOf(script, { title, hasContent: rules.content !== undefined, ending });
}
