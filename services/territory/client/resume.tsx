import type { JSX } from "preact";
import { defineMessages, formatNumber, ResumeCard } from "#kit";
import art from "./art/tile.svg";
import { goalText } from "./class/standings.ts";
import { useWorldsUnderWay } from "./visits.ts";

/** The list of worlds has the rest. */
const MAX_SHOWN = 3;

const t = defineMessages({
  en: { explored: (done: string, all: string) => `${done} of ${all} cells explored` },
  fr: { explored: (done, all) => `Cases explorées : ${done} sur ${all}` },
});

export default function Resume(): JSX.Element {
  return (
    <>
      {useWorldsUnderWay()
        .slice(0, MAX_SHOWN)
        .map(({ worldId, name, cellCount, progress }) => (
          <ResumeCard
            key={worldId}
            href={`/territory/${worldId}`}
            art={art}
            title={name}
            about={
              goalText(worldId) ?? t.explored(formatNumber(progress?.completedCells ?? 0), formatNumber(cellCount))
            }
          />
        ))}
    </>
  );
}
