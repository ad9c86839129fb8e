import type { Member } from "@orrery/protocol/lobby/v1/room";
import type { JSX } from "preact";
import { Button, Dialog } from "#kit";
import { AddButton, BlockButton } from "../friends/buttons.tsx";
import { lobby } from "./lobby.ts";
import { t } from "./messages.ts";
import { nameOf } from "./person.tsx";
import type { RoomLink } from "./use-room.ts";

/** What can be done about someone: by any member, and by the host. */
export function MemberDialog(props: { link: RoomLink; roomId: string; member: Member; onClose(): void }): JSX.Element {
  const { link, roomId, member, onClose } = props;
  const request = { roomId, playerId: member.playerId };
  const handOver = lobby.useCommand("handOver");
  const remove = lobby.useCommand("removeMember");
  return (
    <Dialog title={nameOf(link, member.playerId)} onClose={onClose}>
      {!member.bot && (
        <div class="dialog-actions">
          <AddButton playerId={member.playerId} />
          <BlockButton playerId={member.playerId} onBlocked={onClose} />
        </div>
      )}
      {link.isHost && !member.bot && <p class="muted">{t.removeAbout}</p>}
      {link.isHost && (
        <div class="dialog-actions">
          {!member.bot && (
            <Button pending={handOver.pending} onClick={() => handOver.run(request).then(onClose)}>
              {t.makeHost}
            </Button>
          )}
          <Button kind="danger" pending={remove.pending} onClick={() => remove.run(request).then(onClose)}>
            {t.remove}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
