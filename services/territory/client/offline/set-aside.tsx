import type { Attempt } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button, Icon } from "#kit";
import { t } from "../play/messages.ts";
import { storedByWorld } from "../stored-by-world.ts";
import { territory } from "../territory.ts";
import type { Expedition } from "../use-expedition.ts";
import { sittings } from "./local-play.tsx";

/** The id of the server's quiz whose cell was played again on the device. */
const replaced = storedByWorld<string>("replaced");

/** A quiz that is set aside for want of a signal returns with the signal, unless its cell was played on the device meanwhile. */
export function useSetAside(
  { world, isAway }: Expedition,
  open: Attempt | undefined,
): [isAside: boolean, setAside: () => void] {
  const { worldId } = world;
  const abandon = territory.useCommand("abandonAttempt", { inline: true });
  const [isAside, setAside] = useState(false);
  const attemptId = open?.attemptId;
  const isReplayed = isAside && open !== undefined && sittings.get(worldId)?.attempt.cellId === open.cellId;
  const isReplaced = open !== undefined && replaced.get(worldId) === attemptId;
  useLayoutEffect(() => {
    if (isReplayed) replaced.set(worldId, attemptId);
  }, [isReplayed]);
  useEffect(() => {
    if (isAway) return;
    setAside(false);
    if (isReplaced) void abandon.run({ worldId, attemptId });
  }, [isAway, isReplaced]);
  return [isAside || isReplaced, () => setAside(true)];
}

export function NoSignal({ onLeave }: { onLeave(): void }): JSX.Element {
  return (
    <p class="territory-delivery small" role="status">
      <Icon name="offline" /> {t.noSignal}
      <Button size="small" onClick={onLeave}>
        {t.setAside}
      </Button>
    </p>
  );
}
