import { expect, test } from "vitest";
import { Bot } from "../crowd/bot.ts";
import { Gate } from "../crowd/gate.ts";
import { containing } from "../crowd/one-match.ts";
import { Table } from "../crowd/table.ts";
import { Deaths } from "./deaths.ts";
import { judgeFailover } from "./failover.ts";
import { compareRewards } from "./rewards.ts";

test("a reward that is lost, doubled, wrong or from a lost future is found, and one earned again is paid once", () => {
  const feat = { playerId: "ada", cause: "game:achievement:first", coins: 50 };
  const found = (earned, paid) => Object.values(compareRewards(earned, paid));
  expect(found([feat, feat], [feat])).toEqual([[], [], []]);
  expect(found([feat], [])).toEqual([containing("never paid"), [], []]);
  expect(found([feat, feat], [feat, feat])).toEqual([[], containing("2 times"), []]);
  expect(found([feat], [{ ...feat, coins: 5 }])).toEqual([[], [], containing("instead of 50")]);
  expect(found([], [feat])).toEqual([[], [], containing("in no log")]);
});

test("a failover excuses only what the old server had and the standby had not", () => {
  const commands = ["unreceived", "uncommitted", "received"].map((commandId) => ({ method: "move", commandId }));
  expect(judgeFailover(commands, new Set(["unreceived", "received"]), new Set(["received"]))).toEqual({
    unreceived: [commands[0]],
    problems: containing("move uncommitted", "move received"),
  });
});

test("a table that goes back keeps every command from before the mark, and resumes the match of that time", async () => {
  const [bot, gate, sent] = [new Bot(["http://127.0.0.1"], "seed"), new Gate(), []];
  bot.client.call = async (_service, _method, { move }) => sent.push(move);
  const table = new Table([bot], gate);
  let [matches, goBack] = [0, undefined];
  function arrange() {
    const match = ++matches;
    return async () => {
      for (const move of [`${match}a`, `${match}b`]) {
        await bot.once({}, "move", { move }, { move });
        if (move === "1a") goBack ??= await gate.hold(async () => table.mark());
        if (move === "2a") await gate.hold(async () => goBack());
      }
      bot.promise(`win ${match}`, 10);
    };
  }
  await table.keepPlaying(arrange, () => matches === 3);
  expect(sent).toEqual(["1a", "1b", "2a", "1b", "3a", "3b"]);
  expect(bot.confirmed.map(({ request }) => request.move)).toEqual(["1a", "1b", "3a", "3b"]);
  expect([table.played, Object.fromEntries(bot.promised)]).toEqual([2, { "win 1": 10, "win 3": 10 }]);
});

const started = ["wallet.0", "ready"];
const newDatabase = ["postgres", "database system is ready to accept connections"];
const rewound = ["wallet.0", "The database may have gone back to before this replica started."];
const died = (how) => ["supervisor", `wallet.0 ${how}; starting it again in 0.1 s.`];
const [stopped, killed] = [died("exited with code 0"), died("was killed by SIGKILL")];

test.each([
  ["a stop for a database that was replaced", 0, [started, newDatabase, rewound, stopped]],
  ["that stop with no such cause", 1, [newDatabase, started, rewound, stopped]],
  ["a stop that gives no reason", 1, [started, newDatabase, stopped]],
  ["a crash on the way out", 1, [started, newDatabase, rewound, died("exited with code 1")]],
  ["a stop in its next life", 1, [started, newDatabase, rewound, stopped, started, stopped]],
  ["one more kill than the soak's own", 1, [started, killed, started, killed]],
])("%s counts as %i deaths", (_, count, lines) => {
  const deaths = new Deaths();
  deaths.expectKill("wallet.0");
  for (const [name, line] of lines) deaths.hear(name, line);
  expect(deaths.unexplained).toHaveLength(count);
});
