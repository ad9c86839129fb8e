import type { ReplayFrame } from "@orrery/protocol/battle/v1/battle";
import type { Content } from "../content.ts";
import type { RunEvent } from "../run.ts";
import { isFighting, type Run } from "../state.ts";
import { runView } from "./run.ts";

export function playerFrame(run: Run, content: Content, events: readonly RunEvent[]): ReplayFrame {
  const move = events.find((event) => event.type === "MoveMade")?.move;
  return { run: runView(run, content), move, drawOrder: [] };
}

export function fullFrame(run: Run, content: Content, events: readonly RunEvent[]): ReplayFrame {
  const drawOrder = run.combat && isFighting(run) ? run.combat.deck.toReversed() : [];
  return { ...playerFrame(run, content, events), drawOrder };
}
