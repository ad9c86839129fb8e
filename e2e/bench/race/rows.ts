import type { Row } from "../bench.ts";
import { count } from "../report.ts";
import type { Run } from "./play.ts";

const TITLES = {
  orrery: "Orrery",
  colyseusPostgres: "Colyseus, one insert a move",
  colyseusMemory: "Colyseus in memory",
  boardgameioPostgres: "boardgame.io on PostgreSQL",
};

/** Orrery should be `times` as fast as the system that is named `rival`. */
export function raceRows(game: string, runs: Record<string, Run>, rival: string, times: number): Row[] {
  return Object.entries(TITLES).map(([name, title]) => {
    const { movesPerSecond, serverMicroseconds } = runs[name];
    const lead = runs.orrery.movesPerSecond / movesPerSecond;
    const figure = `${count(movesPerSecond)}, at ${count(serverMicroseconds)} µs of server CPU`;
    return {
      measure: `${game}, moves a second: ${title}`,
      figure: name === "orrery" ? figure : `${figure}; Orrery is ${lead.toFixed(2)}×`,
      ...(name === rival && { target: `${times}×`, isMet: lead >= times }),
    };
  });
}
