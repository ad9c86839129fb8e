import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { playSound, Sparks } from "#kit";
import { MarkBadge, Relic } from "../art/emblems.tsx";
import { KEEPERS } from "../guardians/cast.ts";
import { lines } from "../guardians/lines.ts";
import { Speech } from "../guardians/speech.tsx";
import { cellNameIn } from "../map/cell-name.ts";
import type { Chart } from "../map/chart.ts";
import { artifactWords } from "../names.ts";
import "./discovery.css";
import type { Find } from "./finds.ts";
import { t } from "./messages.ts";

const FANFARE = { wave: "sine", hz: [523, 784, 1047, 1319, 1568], gapSeconds: 0.13, seconds: 0.9 } as const;

export function titleOfFind({ artifact, number }: Find): string {
  return (number ? t.fragment : t.assembled)(artifactWords[artifact].name);
}

/** A fragment flies into its place, or the artifact rises whole, and its guardian says where to go next. */
export function Discovery({ find, chart }: { find: Find; chart: Chart | undefined }): JSX.Element {
  const { artifact, number, earlier, clue, siteId } = find;
  const who = KEEPERS[artifact];
  useEffect(() => playSound(FANFARE), []);
  return (
    <div class="territory-discovery">
      <div class="territory-discovery-stage">
        {number && <Relic artifact={artifact} found={earlier} />}
        <span class="territory-discovery-new">
          <Relic artifact={artifact} found={number ? [number] : undefined} />
        </span>
        <Sparks />
      </div>
      <h2>{titleOfFind(find)}</h2>
      <p class="eyebrow">{number ? t.pieces(earlier.length + 1) : artifactWords[artifact].ability}</p>
      <Speech who={who} mood="glad">
        {number ? lines[who].fragments[earlier.length] : lines[who].treasure}
      </Speech>
      {clue && (
        <p class="territory-discovery-lead">
          <MarkBadge mark="hint" /> <b>{t.nextClue}</b> <bdi>{clue}</bdi>
        </p>
      )}
      {siteId && chart && (
        <p class="territory-discovery-lead">
          <MarkBadge mark="treasure" /> <b>{t.siteAt}</b> <bdi>{cellNameIn(chart, siteId)}</bdi>
        </p>
      )}
    </div>
  );
}
