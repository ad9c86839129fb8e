import { type RoomView, SettingsSeen } from "@orrery/protocol/lobby/v1/room";
import { SettingsAudience } from "@orrery/protocol/platform/v1/rooms";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Icon } from "#kit";
import { useRoomSettings } from "./game-hook.ts";
import { t } from "./messages.ts";
import { SettingsDialog } from "./settings-dialog.tsx";
import type { RoomLink } from "./use-room.ts";

export function SettingsPanel({ link, room }: { link: RoomLink; room: RoomView }): JSX.Element {
  const own = useRoomSettings(room.game?.game ?? "");
  const [isEditing, setEditing] = useState(false);
  const players = room.members.filter(({ seated }) => seated).length;
  const isSeen = room.settingsSeen !== SettingsSeen.NONE;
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
      {own && isSeen && <own.Summary settings={room.settings} form={room.game?.settingsForm} players={players} />}
      {own && !isSeen && room.game?.settingsAudience === SettingsAudience.AUTHOR && (
        <p class="small muted">{t.settingsHidden}</p>
      )}
      {isEditing && canEdit && (
        <SettingsDialog room={room} own={own} players={players} onClose={() => setEditing(false)} />
      )}
    </section>
  );
}
