import type { Ticket, TicketCell } from "@orrery/protocol/territory/v1/offline";
import { AttemptStatus, type Difficulty } from "@orrery/protocol/territory/v1/play";
import type { Response } from "@orrery/protocol/territory/v1/response";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { language, orrery } from "#kit";
import type { ChartCell } from "../map/chart.ts";
import { MiniGameScreen } from "../play/mini-game-screen.tsx";
import { QuizScreen } from "../quiz/quiz-screen.tsx";
import { storedByWorld } from "../stored-by-world.ts";
import { hasRoom } from "./room.ts";
import { post } from "./sender.ts";
import { attemptOf, beginSitting, type Sitting, timeAllowed, withAnswer } from "./sitting.ts";

export const sittings = storedByWorld<Sitting>("sitting");
const lastNumbers = storedByWorld<number>("number");
/** A ticket has twice as many. */
const SPARE_NUMBERS = 50_000;

/** Numbers go on rising across tickets, so that none is used twice even if an older ticket comes back. */
function nextNumber(worldId: string): number {
  // A reload would forget a count that cannot be stored, and a number used again would count for nothing.
  if (!hasRoom()) return SPARE_NUMBERS + Math.ceil(Math.random() * SPARE_NUMBERS);
  const number = (lastNumbers.get(worldId) ?? 0) + 1;
  lastNumbers.set(worldId, number);
  return number;
}

export function sit(worldId: string, ticket: Ticket, cell: TicketCell, difficulty: Difficulty): void {
  const number = nextNumber(worldId);
  sittings.set(worldId, beginSitting(ticket, cell, { difficulty, number, nowMs: Date.now() }));
}

interface LocalPlayProps {
  readonly worldId: string;
  readonly sitting: Sitting;
  readonly cell: ChartCell | undefined;
  onDone(): void;
}

/** A downloaded challenge, played with no server. */
export function LocalPlay({ worldId, sitting, cell, onDone }: LocalPlayProps): JSX.Element {
  const { ticket, askedAtMs } = sitting;
  const attempt = attemptOf(sitting, language.value, orrery.serverNowMs() - Date.now());
  const leave = (): void => sittings.set(worldId, undefined);
  const finish = (): void => {
    onDone();
    leave();
  };

  function answer(response?: Response): void {
    const next = withAnswer(sittings.get(worldId) ?? sitting, response, Date.now());
    const ended = attemptOf(next, language.value);
    if (ended.status !== AttemptStatus.PLAYING) post({ worldId, ticket, attempt: ended, answers: next.answers });
    sittings.set(worldId, next);
  }

  useEffect(() => {
    if (!attempt.quiz || askedAtMs === undefined) return undefined;
    const timer = setTimeout(() => answer(), askedAtMs + timeAllowed(sitting) - Date.now());
    return () => clearTimeout(timer);
  }, [askedAtMs]);

  if (!attempt.quiz) {
    return <MiniGameScreen worldId={worldId} attempt={attempt} ticket={ticket} onDone={finish} onQuit={leave} />;
  }
  const moves = {
    answer: async (response: Response) => {
      answer(response);
      return true;
    },
    next: () => sittings.set(worldId, { ...sitting, askedAtMs: Date.now() }),
    giveUp: leave,
  };
  return <QuizScreen attempt={attempt} quiz={attempt.quiz} cell={cell} moves={moves} onDone={finish} />;
}
