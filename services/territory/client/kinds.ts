import { type Attempt, ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { type Game, type Setup, setupFrom } from "../src/shared/index.ts";
import { gameWords } from "./arcade/messages.ts";
import { t } from "./messages.ts";

const GAME_OF: Partial<Record<ChallengeKind, Game>> = {
  [ChallengeKind.SPIRIT_MAZE]: "maze",
  [ChallengeKind.SENTINEL_GAZE]: "sentinel",
  [ChallengeKind.COSMIC_COLLECTOR]: "collector",
};

export const KINDS = [ChallengeKind.QUIZ, ...Object.keys(GAME_OF)] as readonly ChallengeKind[];

/** Undefined for a quiz. */
export function gameOf(kind: ChallengeKind): Game | undefined {
  return GAME_OF[kind];
}

export function kindName(kind: ChallengeKind): string {
  const game = gameOf(kind);
  return game ? gameWords(game).name : t.quiz;
}

export function setupOf({ kind, difficulty, miniGame }: Attempt): Setup | undefined {
  const game = gameOf(kind);
  return game && setupFrom(game, difficulty, miniGame);
}
