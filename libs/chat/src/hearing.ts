import { ChatReach } from "@orrery/protocol/platform/v1/chat";

/** Whether a player may be sent a line that one of these wrote. Undefined stands for anybody at all. */
export type Hearing = (writerIds: readonly string[] | undefined) => boolean;

/** `tiedIds` are those whom the player has blocked or, where only friends are heard, their friends. */
export function hearingOf(reach: ChatReach | undefined, playerId: string, tiedIds: ReadonlySet<string>): Hearing {
  if (reach === ChatReach.NOBODY) return () => false;
  if (reach === ChatReach.FRIENDS)
    return (writerIds) => writerIds?.every((id) => id === playerId || tiedIds.has(id)) ?? false;
  return (writerIds) => (writerIds ? !writerIds.some((id) => tiedIds.has(id)) : tiedIds.size === 0);
}
