import { containing, found, playOneMatch } from "@orrery/e2e/crowd/one-match.ts";
import { compareWithLogs, tracesInLogs } from "@orrery/e2e/soak/logs.ts";
import { query } from "@orrery/local";
import { describe, expect, test } from "vitest";
import { runesLeaks } from "./leaks.ts";

const { databaseUrl, bots, players: mages } = await playOneMatch("runes");

describe("the soak's checks catch", () => {
  test("a move that is in the log twice", async () => {
    const { matchId } = mages[0].confirmed.find(({ method }) => method === "choose").request;
    await query(
      databaseUrl,
      `set session_replication_role = replica;
      insert into runes.events (position, stream, version, type, data, at_ms)
      select -1, stream, -1, type, data, at_ms from runes.events
      where stream = 'runes.match.${matchId}' and type = 'ChoiceMade' limit 1`,
    );
    const { duplicated } = compareWithLogs(bots, await tracesInLogs(databaseUrl, ["lobby", "runes"]));
    expect(duplicated).toEqual(containing(matchId));
  });

  test("a rival's sealed choice, or its effect", () => {
    const show = ({ views, choices }) => Object.assign(views[0], { choice: { ...choices.get(1), spellId: "other" } });
    expect(found(runesLeaks, mages[0], show)).toEqual(containing("another's choice"));
    const move = ({ views }) => views.push({ ...views[0], arena: { ...views[0].arena, mages: [] } });
    expect(found(runesLeaks, mages[0], move)).toEqual(containing("changed the arena"));
    const report = ({ views }) => views[0].arena.journal.push({ turn: 1 });
    expect(found(runesLeaks, mages[0], report)).toContainEqual(expect.stringContaining("was told"));
  });

  test("a survey that reaches nothing", () => {
    expect(mages[1].lastSighting.during["runes GetMatch"].arena.turn).toBe(1);
  });
});
