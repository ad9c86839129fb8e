import type { ArtifactProgress, FragmentProgress } from "@orrery/protocol/territory/v1/artifacts";
import type { JSX } from "preact";
import { Icon, LinkButton } from "#kit";
import { type Mark, MarkBadge, Relic } from "../art/emblems.tsx";
import { cellNameIn } from "../map/cell-name.ts";
import type { Chart } from "../map/chart.ts";
import { artifactWords } from "../names.ts";
import { t } from "./messages.ts";

export function foundOf({ fragments }: ArtifactProgress): number[] {
  return fragments.filter(({ found }) => found).map(({ number }) => number);
}

export function ArtifactCard(props: { worldId: string; progress: ArtifactProgress; chart: Chart }): JSX.Element {
  const { worldId, progress, chart } = props;
  const { artifact, fragments, siteCellId, assembled } = progress;
  const { name, ability } = artifactWords[artifact];
  const found = foundOf(progress);
  const leadTo = ({ number, found, cellId, hintCellIds, clue }: FragmentProgress): Lead => ({
    mark: cellId || found ? "fragment" : "hint",
    title: t.fragment(number),
    text: found
      ? `${t.found} · ${cellNameIn(chart, cellId)}`
      : (cellId && cellNameIn(chart, cellId)) || clue || t.hidden,
    cellId: found ? "" : cellId || (hintCellIds[0] ?? ""),
  });
  const site = found.length === fragments.length ? t.siteOpen : t.siteShut;
  const leads: Lead[] = [...fragments.map(leadTo), { mark: "treasure", title: t.site, text: site, cellId: siteCellId }];

  return (
    <section class="territory-artifact panel" data-assembled={assembled}>
      <Relic artifact={artifact} found={assembled ? undefined : found} />
      <div>
        <p class={assembled ? "eyebrow good" : "eyebrow"}>
          {assembled && <Icon name="check" />} {assembled ? t.active : t.fragments(found.length)}
        </p>
        <h2>{name}</h2>
        <p class="small muted">{ability}</p>
      </div>
      {!assembled && (
        <ul class="territory-rows">
          {leads.map(({ mark, title, text, cellId }) => (
            <li key={title}>
              <MarkBadge mark={mark} />
              <p>
                {title} <bdi class="small muted">{text}</bdi>
              </p>
              {cellId && (
                <LinkButton href={`/territory/${worldId}?at=${cellId}`} icon="target" label={t.onMap(title)} />
              )}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

interface Lead {
  readonly mark: Mark;
  readonly title: string;
  readonly text: string;
  /** Where to look, if anywhere. */
  readonly cellId: string;
}
