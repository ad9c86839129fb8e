import { type Assignment, GoalKind } from "@orrery/protocol/territory/v1/assignment";
import type { GetClassResponse } from "@orrery/protocol/territory/v1/class";
import type { ListPlayersResponse, PlayerProgress } from "@orrery/protocol/territory/v1/studio";
import { useEffect, useMemo } from "preact/hooks";
import { connection, type Remote, usePlayers } from "#kit";
import type { Standing } from "../../class/goal-words.ts";
import { studio } from "../studio.ts";
import { useReloadOn } from "../use-draft.ts";

const REFRESH_MS = 3000;

export interface Pupil extends PlayerProgress {
  /** No two have the same. */
  readonly name: string;
  /** Towards the goal, on time, or else over the whole map. */
  readonly standing: Standing;
  /** There is a class list, and they are not on it. */
  readonly isUnlisted: boolean;
}

export interface Roll {
  readonly pupils: readonly Pupil[];
  /** The names on the class list that nobody has taken. */
  readonly absent: readonly string[];
  readonly assignment: Assignment | undefined;
  readonly completions: Readonly<Record<string, number>>;
}

export interface PupilProps {
  readonly worldId: string;
  readonly pupil: Pupil;
  onClose(): void;
}

/** The server tells apart those who join. Others keep their account's name, and get a number that does not follow their rank. */
function namesOf(players: readonly PlayerProgress[], ownName: (playerId: string) => string): Map<string, string> {
  const order = ({ removed, alias, playerId }: PlayerProgress): string =>
    `${Number(removed)}${alias ? 0 : 1}${playerId}`;
  const [names, taken] = [new Map<string, string>(), new Set<string>()];
  for (const { playerId, alias } of players.toSorted((one, other) => (order(one) < order(other) ? -1 : 1))) {
    const wanted = alias || ownName(playerId);
    let name = wanted;
    for (let number = 2; wanted && taken.has(name.toLowerCase()); number++) name = `${wanted} (${number})`;
    taken.add(name.toLowerCase());
    names.set(playerId, name || "…");
  }
  return names;
}

export function rollOf(
  list: ListPlayersResponse,
  classList: readonly string[],
  ownName: (playerId: string) => string,
): Roll {
  const { players, assignment, cellCount, completions } = list;
  const names = namesOf(players, ownName);
  const pupils = players.map((player) => ({
    ...player,
    name: names.get(player.playerId) ?? "",
    standing: assignment
      ? { goalKind: assignment.goalKind, goal: assignment.goal, done: player.progress?.onTime ?? 0 }
      : { goalKind: GoalKind.CELLS, goal: cellCount, done: player.completedCells },
    isUnlisted: classList.length > 0 && !classList.includes(player.alias),
  }));
  const present = new Set(players.flatMap(({ alias, removed }) => (removed ? [] : alias)));
  return { pupils, absent: classList.filter((name) => !present.has(name)), assignment, completions };
}

/** A pupil who joins shows at once, and an answer within seconds. It asks nothing until `group` has come. */
export function useRoll(worldId: string, group: GetClassResponse | undefined, draftRevision = 0): Remote<Roll> {
  const list = studio.useQuery("listPlayers", group && { worldId });
  useReloadOn(`${group?.revision} ${draftRevision}`, list);
  // Counted from each answer, so that a slow server is never asked twice at once.
  useEffect(() => {
    if (!list.value || connection.value !== "online") return undefined;
    const timer = setInterval(() => {
      if (document.hidden) return;
      clearInterval(timer);
      list.reload();
    }, REFRESH_MS);
    return () => clearInterval(timer);
  }, [list.value, connection.value]);
  const own = usePlayers(list.value?.players.flatMap(({ alias, playerId }) => (alias ? [] : playerId)).sort() ?? []);
  const value = useMemo(
    () => list.value && rollOf(list.value, group?.classList ?? [], (playerId) => own.get(playerId)?.displayName ?? ""),
    [list.value, group, own],
  );
  return { ...list, value };
}
