import { type RoomView, SettingsSeen } from "@orrery/protocol/lobby/v1/room";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Choice, Confirm, Dialog, type RoomSettings, useTapGuard, words } from "#kit";
import { isOff } from "../friends/circle.ts";
import { lobby } from "./lobby.ts";
import { t } from "./messages.ts";

interface Draft {
  readonly seats: number;
  readonly isPublic: boolean;
  /** Unset until they are edited, so that saving the rest leaves an earlier host's secrets in place. */
  readonly settings?: Uint8Array;
}

interface DialogProps {
  readonly room: RoomView;
  readonly own: RoomSettings | undefined;
  readonly players: number;
  onClose(): void;
}

export function SettingsDialog({ room, own, players, onClose }: DialogProps): JSX.Element {
  const [draft, setDraft] = useState<Draft>({ seats: room.seats, isPublic: room.isPublic && !isOff("publicRooms") });
  const change = (fields: Partial<Draft>): void => setDraft((last) => ({ ...last, ...fields }));
  const settings = draft.settings ?? (room.settingsSeen === SettingsSeen.WHOLE ? room.settings : undefined);
  const fresh = room.settingsSeen === SettingsSeen.PART ? room.settings : room.game?.defaultSettings;
  const configure = lobby.useCommand("configureRoom");
  const people = room.members.filter(({ seated, bot }) => seated && !bot).length;
  const [fewest, most] = [Math.max(room.game?.minSeats ?? 1, people), room.game?.maxSeats ?? 1];

  const [isAsking, setAsking] = useState(false);
  const hasChanges = draft.settings !== undefined || draft.seats !== room.seats || draft.isPublic !== room.isPublic;
  useTapGuard(settings === undefined);

  async function save(): Promise<void> {
    if (await configure.run({ roomId: room.roomId, ...draft })) onClose();
  }

  return (
    <>
      <Dialog title={t.settings} wide={own !== undefined} onClose={() => (hasChanges ? setAsking(true) : onClose())}>
        <div class="row spread room-options">
          {!isOff("publicRooms") && (
            <Choice
              label={t.whoJoins}
              value={draft.isPublic ? "public" : "private"}
              options={[
                { value: "private", label: t.isPrivate },
                { value: "public", label: t.isPublic },
              ]}
              onChange={(value) => change({ isPublic: value === "public" })}
            />
          )}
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
        {own && !settings && (
          <div class="stack">
            <p class="small muted">{t.inheritedSettings}</p>
            <Button onClick={() => change({ settings: fresh ?? new Uint8Array() })}>{t.replaceSettings}</Button>
          </div>
        )}
        {own && settings && (
          <own.Editor
            settings={settings}
            form={room.game?.settingsForm}
            players={Math.min(players, draft.seats)}
            onChange={(edited) => change({ settings: edited })}
          />
        )}
        <div class="dialog-actions room-save">
          <Button onClick={onClose}>{words.cancel}</Button>
          <Button kind="primary" pending={configure.pending} onClick={save}>
            {words.save}
          </Button>
        </div>
      </Dialog>
      {isAsking && (
        <Confirm title={t.discardTitle} action={t.discard} danger onConfirm={onClose} onClose={() => setAsking(false)}>
          <p>{t.discardAbout}</p>
        </Confirm>
      )}
    </>
  );
}
