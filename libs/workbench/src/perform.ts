import type { Action } from "./actions.ts";
import type { Bench } from "./bench.ts";
import type { Frames } from "./frames.ts";
import { sessionTest } from "./tests/session-test.ts";
import { writeTest } from "./tests/test-file.ts";

/** Gives what to tell the developer, if the page will not show it anyway. It throws why it cannot be done. */
export async function perform(action: Action, bench: Bench, frames: Frames): Promise<string | undefined> {
  const { session, pacer } = bench;
  switch (action.type) {
    case "chooseGame":
      await bench.choose(bench.games.find(({ name }) => name === action.name) ?? bench.game);
      break;
    case "restart": {
      const { type: _, ...table } = action;
      const { min = 0, max = 0 } = session.rules?.game.seats ?? {};
      const { seats = min } = table;
      if (seats < min || seats > max) throw new Error(`This game has ${min} to ${max} seats.`);
      session.restart(table);
      break;
    }
    case "goTo":
      session.goTo(action.position);
      break;
    case "playOn":
      session.playOn();
      break;
    case "play":
      session.play(action.seat, action.move);
      break;
    case "moveAsBot":
      session.moveAsBot(action.seat);
      break;
    case "timeOut":
      session.timeOut();
      break;
    case "setBot":
      session.bots[action.isBot ? "add" : "delete"](action.seat);
      break;
    case "pauseClock":
      pacer.isClockPaused = action.isPaused;
      break;
    case "pauseBots":
      pacer.areBotsPaused = action.isPaused;
      break;
    case "setLatency":
      frames.at(action.seat)?.gateway.line.delay(action.latencyMs);
      break;
    case "cutOff":
      frames.at(action.seat)?.gateway.line.cutOff(action.isCutOff);
      break;
    case "saveTest":
      return `Saved ${writeTest(bench.game, action.title, sessionTest(session, action.title))}`;
  }
  return undefined;
}
