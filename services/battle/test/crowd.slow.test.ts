import { containing, found, playOneMatch } from "@orrery/e2e/crowd/one-match.ts";
import { compareWithLogs, tracesInLogs } from "@orrery/e2e/soak/logs.ts";
import { query } from "@orrery/local";
import { describe, expect, test } from "vitest";
import { battleLeaks } from "./leaks.ts";

const { databaseUrl, bots, players } = await playOneMatch("battle");
const [fighter] = players;

describe("the soak's checks catch", () => {
  test("a move that is gone from the log, and a run that never ended", async () => {
    const { runId } = fighter.confirmed[0].answer;
    await query(
      databaseUrl,
      `set session_replication_role = replica;
      update battle.events set type = 'Gone' where position in (
        select min(position) from battle.events
        where stream = 'battle.run.${runId}' and type in ('MoveMade', 'RunEnded') group by type
      )`,
    );
    expect(compareWithLogs(bots, await tracesInLogs(databaseUrl, ["battle"]))).toEqual({
      lost: containing(`a move in run ${runId}`),
      duplicated: [],
      unended: containing(`run ${runId} ended`),
    });
  });

  test("a deck's order and a run's seed", () => {
    const reorder = ({ views }) => views.find(({ combat }) => combat?.deck.length > 1).combat.deck.reverse();
    expect(found(battleLeaks, fighter, reorder)).toEqual(containing("deck"));
    const tell = ({ views, result }) => Object.assign(views[0], { runId: result.seed });
    expect(found(battleLeaks, fighter, tell)).toEqual(containing("seed"));
  });

  test("a survey that reaches nothing", () => {
    expect(fighter.lastSighting.during["battle GetRun"].run.runId).toBeDefined();
  });
});
