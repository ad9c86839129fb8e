import type { JSX } from "preact";
import { JoinForm } from "./join-form.tsx";
import { lobby } from "./lobby.ts";
import { t } from "./messages.ts";
import { RoomList } from "./room-list.tsx";

const MAX_SHOWN = 3;

/** On the home screen: a field for a friend's code, and the way back to one's own rooms. */
export default function HomeRooms(): JSX.Element {
  const mine = lobby.useQuery("listRooms", {}).value?.mine ?? [];
  return (
    <div class="home-rooms panel">
      <JoinForm />
      {mine.length > 0 && (
        <div>
          <h2 class="field-label">{t.yourRooms}</h2>
          <RoomList rooms={mine.slice(0, MAX_SHOWN)} showGame />
        </div>
      )}
    </div>
  );
}
