import { scenario } from "@orrery/testkit";
import { expect, test } from "vitest";
import { Game } from "../../test/game.ts";
import { toBot, toPlayer } from "../../test/rules.ts";
import { matchRules } from "./lycantyr.ts";

/** As release 0.1.0 logged the same match. */
function earlier({ type, ...event }) {
  if (type === "MatchOpened" || type === "MatchClosed") return [];
  if (type === "SeatTakenOver") return { type: event.bot ? "SeatGivenToBot" : "SeatReissued", ...event };
  return { type: type === "HostReplaced" ? "HostChanged" : type, ...event };
}

test("a log of 0.1.0 leads to the same seats, host, views and result", () => {
  const game = new Game({ wolf: "LG_STANDARD" });
  game.play.after(toBot(1), toPlayer(2, "phone"), { type: "ReplaceHost", hostId: "cat" });
  const { history } = game.night().vote("phone lynch wolf", "cat lynch wolf", "dan lynch wolf").play;
  const [today, old] = [history, history.flatMap(earlier)].map((log) => scenario(matchRules).given(...log).state);
  expect(today.ending).toBeDefined();
  expect(old).toMatchObject({ hostId: "cat", state: today.state, ending: today.ending });
  for (const id of ["", "ann", "bob", "phone"]) expect(matchRules.view(old, id)).toEqual(matchRules.view(today, id));
  expect(old.seats.map(({ bot }) => bot)).toEqual(today.seats.map(({ bot }) => bot));
});
