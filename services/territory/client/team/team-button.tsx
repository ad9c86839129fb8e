import { TeamSettings } from "@orrery/protocol/territory/v1/team";
import type { JSX } from "preact";
import { Button, navigate } from "#kit";
import { lobby, roomPath } from "#lobby/lobby.ts";
import { t } from "../messages.ts";

/** Opens a room for this challenge. */
export function TeamButton(wanted: TeamSettings): JSX.Element {
  const open = lobby.useCommand("openRoom");
  async function openRoom(): Promise<void> {
    const room = await open.run({
      game: "territory",
      settings: TeamSettings.encode(TeamSettings.fromPartial(wanted)).finish(),
    });
    if (room) navigate(roomPath(room.code));
  }
  return (
    <Button size="small" icon="people" pending={open.pending} onClick={openRoom}>
      {t.asTeam}
    </Button>
  );
}
