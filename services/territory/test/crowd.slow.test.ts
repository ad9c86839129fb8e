import { containing, found, playOneMatch } from "@orrery/e2e/crowd/one-match.ts";
import { describe, expect, test } from "vitest";
import { quizLeaks } from "./leaks.ts";

const { players } = await playOneMatch("territory");
const [hunter] = players;

describe("the soak's checks catch", () => {
  test("an answer key before its answer", () => {
    const key = ({ sent, marked }) => sent[0].quiz.marked.push(marked[0]);
    expect(found(quizLeaks, hunter, key)).toEqual(containing("before its answer"));
    const peek = ({ sent, marked }) => Object.assign(sent[0].quiz, { topic: marked.at(-1).text });
    expect(found(quizLeaks, hunter, peek)).toEqual(containing("before its turn"));
  });

  test("a survey that reaches nothing", () => {
    expect(hunter.lastSighting.during["territory GetJourney"].attempt.quiz).toBeDefined();
  });
});
