import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, Icon } from "#kit";
import { AddButton } from "./buttons.tsx";
import { circle, tieTo } from "./circle.ts";
import { records } from "./friends.ts";
import { t } from "./messages.ts";
import { PersonRow } from "./person-row.tsx";

const ADD_PERSON = "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2 20c0-8 14-8 14 0M19 7v6m-3-3h6";

/** For the end of a match. It shows nothing when there is nobody to add. */
export function AddFromMatch({
  game,
  matchId,
  isOver,
}: {
  game: string;
  matchId: string;
  isOver: boolean;
}): JSX.Element | null {
  const played = records.useQuery("listMatches", isOver ? { game } : undefined).value?.matches;
  const playerIds = played?.find((match) => match.matchId === matchId)?.otherPlayerIds ?? [];
  const [isOpen, setOpen] = useState(false);
  const hasNewcomers = playerIds.some((playerId) => [undefined, "asker"].includes(tieTo(playerId)));
  if (!circle.value?.switches?.friends || !(hasNewcomers || isOpen)) return null;
  return (
    <>
      <Button class="button-round friend-from-match" label={t.fromMatch} onClick={() => setOpen(true)}>
        <Icon path={ADD_PERSON} />
      </Button>
      {isOpen && (
        <Dialog title={t.fromMatch} onClose={() => setOpen(false)}>
          <ul class="friend-list">
            {playerIds.map((playerId) => (
              <PersonRow key={playerId} playerId={playerId}>
                <AddButton playerId={playerId} size="small" />
              </PersonRow>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
