import type { RoomView } from "@orrery/protocol/lobby/v1/room";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Choice, Dialog, Icon, type RoomSettings, words } from "#kit";
import { useRoomSettings } from "./game-hook.ts";
import { lobby } from "./lobby.ts";
import { t } from "./messages.ts";
import type { RoomLink } from "./use-room.ts";

export function SettingsPanel({ link, room }: { link: RoomLink; room: RoomView }): JSX.Element {
  const own = useRoomSettings(room.game?.game ?? "");
  const [isEditing, setEditing] = useState(false);
  const players = room.members.filter(({ seated }) => seated).length;
  const canEdit = link.isHost && !room.match;
  return (
    <section class="panel stack room-settings">
      <div class="row spread">
        <h2>{t.settings}</h2>
        {canEdit && (
          <Button size="small" onClick={() => setEditing(true)}>
            {t.change}
          </Button>
        )}
      </div>
      <div class="row">
        <span class="chip">
          <Icon name={room.isPublic ? "eye" : "lock"} /> {room.isPublic ? t.isPublic : t.isPrivate}
        </span>
        <span class="chip">{t.seatCount(room.seats)}</span>
      </div>
      {own && <own.Summary settings={room.settings} players={players} />}
      {isEditing && canEdit && (
        <SettingsDialog room={room} own={own} players={players} onClose={() => setEditing(false)} />
      )}
    </section>
  );
}

interface DialogProps {
  readonly room: RoomView;
  readonly own: RoomSettings | undefined;
  readonly players: number;
  onClose(): void;
}

function SettingsDialog({ room, own, players, onClose }: DialogProps): JSX.Element {
  const [draft, setDraft] = useState({ seats: room.seats, isPublic: room.isPublic, settings: room.settings });
  const change = (fields: Partial<typeof draft>): void => setDraft((last) => ({ ...last, ...fields }));
  const configure = lobby.useCommand("configureRoom");
  const people = room.members.filter(({ seated, bot }) => seated && !bot).length;
  const [fewest, most] = [Math.max(room.game?.minSeats ?? 1, people), room.game?.maxSeats ?? 1];

  async function save(): Promise<void> {
    if (await configure.run({ roomId: room.roomId, ...draft })) onClose();
  }

  return (
    <Dialog title={t.settings} wide={own !== undefined} onClose={onClose}>
      <div class="row spread room-options">
        <Choice
          label={t.whoJoins}
          value={draft.isPublic ? "public" : "private"}
          options={[
            { value: "private", label: t.isPrivate },
            { value: "public", label: t.isPublic },
          ]}
          onChange={(value) => change({ isPublic: value === "public" })}
        />
        {fewest < most && (
          <fieldset class="room-stepper">
            <legend class="field-label">{t.seats}</legend>
            <Button
              icon="minus"
              label={t.fewerSeats}
              disabled={draft.seats <= fewest}
              onClick={() => change({ seats: draft.seats - 1 })}
            />
            <output>{draft.seats}</output>
            <Button
              icon="plus"
              label={t.moreSeats}
              disabled={draft.seats >= most}
              onClick={() => change({ seats: draft.seats + 1 })}
            />
          </fieldset>
        )}
      </div>
      {own && (
        <own.Editor
          settings={draft.settings}
          players={Math.min(players, draft.seats)}
          onChange={(settings) => change({ settings })}
        />
      )}
      <div class="dialog-actions room-save">
        <Button onClick={onClose}>{words.cancel}</Button>
        <Button kind="primary" pending={configure.pending} onClick={save}>
          {words.save}
        </Button>
      </div>
    </Dialog>
  );
}
