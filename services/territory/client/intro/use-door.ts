import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { useRef } from "preact/hooks";
import { language } from "#kit";
import { territory } from "../territory.ts";
import type { Expedition } from "../use-expedition.ts";

export interface Door {
  readonly pending: boolean;
  enter(cellId: string): void;
  /** The player has gone on to something else, so a start that is still on its way is given up. */
  cancel(): void;
}

/**
 * Takes a newcomer to the built-in world straight into an Easy challenge. Elsewhere the cell's intro comes first, since
 * an organiser may have something to say there, and so it does when the server is away or refuses.
 */
export function useDoor(
  { world: { worldId, builtIn }, playsOnDevice }: Expedition,
  { onStarted, onIntro }: { onStarted(attemptId: string): void; onIntro(cellId: string): void },
): Door {
  const start = territory.useCommand("startAttempt", { inline: true });
  const abandon = territory.useCommand("abandonAttempt", { inline: true });
  const isWanted = useRef(false);

  async function enter(cellId: string): Promise<void> {
    isWanted.current = builtIn && !playsOnDevice;
    if (!isWanted.current) return onIntro(cellId);
    const request = { worldId, cellId, difficulty: Difficulty.EASY, language: language.value };
    const attemptId = (await start.run(request))?.attempt?.attemptId;
    if (isWanted.current) return attemptId ? onStarted(attemptId) : onIntro(cellId);
    if (attemptId) void abandon.run({ worldId, attemptId });
  }

  return {
    enter,
    pending: start.pending && !playsOnDevice,
    cancel() {
      isWanted.current = false;
    },
  };
}
