import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Look } from "../map/cell-layers.ts";
import { EditorMap } from "../map/editor-map.tsx";
import { nameOfCell } from "../map/scene.ts";
import type { StepProps } from "../use-draft.ts";
import { t } from "./messages.ts";
import type { Roll } from "./use-roll.ts";

/** From the cells that few have completed to those that all have. */
const FILLS = ["#2a8f86", "#2fbf8f", "#8ef5c2"];
const OCCUPIED_FILL = "#ffc94d";

/** The cell that each pupil last played, which is all that the server knows of where they are. */
export function ClassMap({
  draft,
  roll,
  onOpen,
}: StepProps & { roll: Roll; onOpen(playerId: string): void }): JSX.Element {
  const [selectedId, select] = useState<string | undefined>(undefined);
  const playing = roll.pupils.filter(({ removed, lastCellId }) => !removed && lastCellId);
  const on = (cellId: string): typeof playing => playing.filter(({ lastCellId }) => lastCellId === cellId);
  const occupied = [...new Set(playing.map(({ lastCellId }) => lastCellId))];
  const scene = useMemo(() => {
    const looks = new Map<string, Look>();
    for (const [cellId, count] of Object.entries(roll.completions)) {
      looks.set(cellId, {
        fill: FILLS[Math.ceil((FILLS.length * count) / Math.max(count, playing.length)) - 1] as string,
      });
    }
    for (const cellId of occupied) looks.set(cellId, { fill: OCCUPIED_FILL, text: String(on(cellId).length) });
    return { looks, selectedId };
  }, [roll, selectedId]);
  return (
    <>
      <EditorMap draft={draft} scene={scene} onPick={select} />
      <p class="small muted">{t.mapAbout}</p>
      <ul class="studio-list">
        {(selectedId ? [selectedId] : occupied).map((cellId) => (
          <li key={cellId}>
            <div class="studio-question stack pupils-tight">
              <p>
                <strong dir="auto">{nameOfCell(draft, cellId) || t.offMapCell}</strong>{" "}
                <span class="small muted">{t.completedBy(roll.completions[cellId] ?? 0)}</span>
              </p>
              <p class="classroom-names">
                {on(cellId).map(({ playerId, name }) => (
                  <button key={playerId} type="button" class="chip pupils-chip" onClick={() => onOpen(playerId)}>
                    <bdi>{name}</bdi>
                  </button>
                ))}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
