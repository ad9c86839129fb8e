import type { GetJourneyResponse } from "@orrery/protocol/territory/v1/territory";
import type { JSX } from "preact";
import { formatList } from "#kit";
import { type Mark, MarkBadge } from "../art/emblems.tsx";
import { cellNameIn } from "../map/cell-name.ts";
import type { Chart } from "../map/chart.ts";
import { artifactWords } from "../names.ts";
import { t } from "./messages.ts";

export interface Note {
  readonly mark: Mark;
  readonly text: string;
}

/** What keeps a cell shut, and what may be found on it. */
export function notesOn(cellId: string, journey: GetJourneyResponse, chart: Chart): Note[] {
  const notes: Note[] = [];
  const note = (mark: Mark, text: string): number => notes.push({ mark, text });
  const hold = journey.heldCells.find((each) => each.cellId === cellId);
  const chapter = journey.chapters.find(({ number, open }) => number === hold?.chapter && !open);
  if (chapter) note("held", t.needsChapter(chapter.number, chapter.cellsToGo));
  if (hold?.requiredCellIds.length) {
    note("held", t.needsCells(formatList(hold.requiredCellIds.map((id) => cellNameIn(chart, id)))));
  }
  for (const { artifact, fragments, siteCellId, assembled } of journey.artifacts) {
    const { name } = artifactWords[artifact];
    const missing = fragments.filter(({ found }) => !found);
    if (siteCellId === cellId && !assembled) {
      note("treasure", missing.length ? t.needsFragments(name, fragments.length - missing.length) : t.treasure(name));
    }
    if (missing.some((each) => each.cellId === cellId)) note("fragment", t.fragmentHere(name));
    else if (missing.some((each) => !each.cellId && each.hintCellIds.includes(cellId)))
      note("hint", t.fragmentNear(name));
  }
  return notes;
}

export function Notes({ notes }: { notes: readonly Note[] }): JSX.Element | null {
  if (notes.length === 0) return null;
  return (
    <ul class="territory-notes">
      {notes.map(({ mark, text }) => (
        <li key={text}>
          <MarkBadge mark={mark} /> {text}
        </li>
      ))}
    </ul>
  );
}
