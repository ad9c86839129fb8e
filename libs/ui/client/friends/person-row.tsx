import type { ComponentChildren, JSX } from "preact";
import { Avatar, usePlayer } from "#kit";
import "./friends.css";

export const useName = (playerId: string): string => usePlayer(playerId)?.displayName ?? "…";

interface WhoProps {
  readonly playerId: string;
  readonly isOnline?: boolean;
  /** A line under the name. */
  readonly note?: string | undefined;
}

export function Who({ playerId, isOnline, note }: WhoProps): JSX.Element {
  const player = usePlayer(playerId);
  return (
    <span class={isOnline ? "friend-who friend-online" : "friend-who"}>
      <Avatar player={player ?? { playerId }} size={36} />
      <span>
        <bdi>{player?.displayName ?? "…"}</bdi> {note && <span class="small muted">{note}</span>}
      </span>
    </span>
  );
}

/** One of a `friend-list`: someone, and what can be done about them. */
export function PersonRow({ children, ...who }: WhoProps & { children: ComponentChildren }): JSX.Element {
  return (
    <li>
      <Who {...who} />
      {children}
    </li>
  );
}
