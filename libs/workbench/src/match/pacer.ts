import { isRefusal } from "@orrery/protocol";
import type { Session } from "./session.ts";
import { TurnClock } from "./turn-clock.ts";

const BOT_PAUSE_MS = 1000;

function botPauseOf({ rules, shown }: Session): number {
  return rules?.game.window?.(shown?.state)?.botPauseMs ?? rules?.game.botPauseMs ?? BOT_PAUSE_MS;
}

/** Moves the bots, and lets time run out. Both wait while the match is wound back, or a rule is at fault. */
export class Pacer {
  readonly clock = new TurnClock();
  /** At first, or the match would play itself while its developer writes. */
  isClockPaused = true;
  areBotsPaused = false;
  #turn = "";
  #timer: NodeJS.Timeout | undefined;

  /** Call it after every change. */
  follow(session: Session): void {
    clearTimeout(this.#timer);
    const { clock } = this;
    const match = session.shown?.spectator.match;
    const turn = `${session.name} ${session.matchId} ${match?.turn} ${match?.turnSeconds}`;
    if (turn !== this.#turn) clock.open((match?.turnSeconds ?? 0) * 1000);
    this.#turn = turn;

    const isLive = match !== undefined && !match.over && !session.fault && session.position === session.steps.length;
    clock.run(isLive && !this.isClockPaused);
    const bot = isLive && !this.areBotsPaused ? match.waiting.find((seat) => session.bots.has(seat)) : undefined;
    if (bot !== undefined)
      this.#after(clock.openedAtMs + botPauseOf(session) - Date.now(), () => session.moveAsBot(bot));
    else if (clock.isRunning) this.#after(clock.leftMs, () => session.timeOut());
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #after(delayMs: number, step: () => void): void {
    this.#timer = setTimeout(
      () => {
        try {
          step();
        } catch (error) {
          // The session has kept it as its fault.
          if (!isRefusal(error, "internal")) throw error;
        }
      },
      Math.max(0, delayMs),
    );
  }
}
