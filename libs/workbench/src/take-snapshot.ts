import type { Bench } from "./bench.ts";
import type { Frames } from "./frames.ts";
import type { Snapshot } from "./snapshot.ts";

export function takeSnapshot(bench: Bench, frames: Frames, hasScreens: boolean): Snapshot {
  const { session, pacer, problem, framesVersion } = bench;
  const { rules, table, steps, position, timeline, shown, bots } = session;
  const viewers = [...Array(table.seats).keys(), undefined].flatMap((seat) => {
    const frame = frames.at(seat);
    if (!frame) return [];
    const { view, legalMoves = [] } = (seat === undefined ? shown?.spectator : shown?.seats[seat]) ?? {};
    const { latencyMs, isCutOff } = frame.gateway.line;
    return {
      seat,
      port: frame.port,
      isBot: seat !== undefined && bots.has(seat),
      latencyMs,
      isCutOff,
      view,
      legalMoves,
    };
  });
  return {
    ...{ table, steps, position, viewers, problem, framesVersion },
    stop: position < steps.length ? timeline?.stop?.reason : undefined,
    games: bench.games.map(({ name }) => name),
    game: bench.game.name,
    rules: rules && {
      seats: rules.game.seats,
      form: rules.form,
      hasScreens: hasScreens && rules.service !== undefined,
    },
    match: shown?.spectator.match,
    state: shown?.state,
    stateBefore: shown?.stateBefore,
    events: shown?.events ?? [],
    isClockPaused: pacer.isClockPaused,
    areBotsPaused: pacer.areBotsPaused,
  };
}
