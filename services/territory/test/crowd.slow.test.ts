import { containing, found, playOneMatch } from "@orrery/e2e/crowd/one-match.ts";
import { compareWithLogs, tracesInLogs } from "@orrery/e2e/soak/logs.ts";
import { query } from "@orrery/local";
import { describe, expect, test } from "vitest";
import { offline } from "./crowd-offline.ts";
import { team } from "./crowd-team.ts";
import { quizLeaks, ticketLeaks } from "./leaks.ts";

const { databaseUrl, bots, players } = await playOneMatch("territory");
const [hunter] = players;

describe("the soak's checks catch", () => {
  test("an answer key before its answer", () => {
    const key = ({ sent, marked }) => sent[0].quiz.marked.push(marked[0]);
    expect(found(quizLeaks, hunter, key)).toEqual(containing("before its answer"));
    const peek = ({ sent, marked }) => Object.assign(sent[0].quiz, { topic: marked.at(-1).text });
    expect(found(quizLeaks, hunter, peek)).toEqual(containing("before its turn"));
    const hint = ({ sent }) => Object.assign(sent[0].quiz.question, { form: { blanks: [{ length: 4 }] } });
    expect(found(quizLeaks, hunter, hint)).toEqual(containing("form.blanks.length"));
  });

  test("a team that never ended, and an offline result that counted twice", async () => {
    hunter.onlooker = undefined;
    const hurry = [async () => {}, () => true];
    await team.play(bots, ...hurry);
    await offline.play(players, ...hurry);
    const compare = async () => compareWithLogs(bots, await tracesInLogs(databaseUrl, ["lobby", "territory"]));
    expect(await compare()).toEqual({ lost: [], duplicated: [], unended: [] });
    await query(
      databaseUrl,
      `set session_replication_role = replica;
      update territory.events set type = 'Gone' where type = 'TeamFinished';
      insert into territory.events (position, stream, version, type, data, at_ms)
      select -1, stream, -1, type, data, at_ms from territory.events
      where type = 'AttemptFinished' order by position desc limit 1`,
    );
    expect(await compare()).toEqual({ lost: [], duplicated: containing("result 1 of"), unended: containing("match") });
  });

  test("an answer key in a ticket", () => {
    const key = ({ questions }) => questions[0].correctChoices.push(0);
    expect(found(ticketLeaks, hunter, key)).toEqual(containing("came with a ticket"));
    const order = ({ questions }) => Object.assign(questions[0], { key: { order: [1, 0] } });
    expect(found(ticketLeaks, hunter, order)).toEqual(containing("came with a ticket"));
  });

  test("a survey that reaches nothing", () => {
    expect(hunter.lastSighting.during["territory GetJourney"].attempt.quiz).toBeDefined();
  });
});
