import { type MapNode, type MapView, NodeKind, type TravelStage } from "@orrery/protocol/battle/v1/run";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatList } from "#kit";
import { Glyph } from "../art/glyph.tsx";
import { ICONS, NODE_ICONS } from "../art/icons.ts";
import { AttributeMark, StarMark } from "../art/marks.tsx";
import { Portrait } from "../art/portraits.tsx";
import { Note, Weaknesses } from "../cards/details.tsx";
import { EnemyDialog } from "../cards/enemy-entry.tsx";
import { joined, say } from "../wording.ts";
import { Gains } from "./gains.tsx";
import "./map.css";
import { t } from "./messages.ts";
import type { Action, Mover, StageProps } from "./moves.ts";
import { useArrivalFocus } from "./scene.tsx";

const COLUMNS = 5;
const KINDS = Object.values(NodeKind).filter((kind) => kind !== NodeKind.UNSPECIFIED);

export function Travel({ run, stage, mover }: StageProps<TravelStage>): JSX.Element | null {
  const heading = useArrivalFocus();
  const [showsBoss, setShowsBoss] = useState(false);
  const { map } = run;
  if (!map) return null;
  return (
    <div class="battle-travel">
      <header>
        <p class="eyebrow">{t.act(map.act, map.acts)}</p>
        <h2 ref={heading} tabIndex={-1}>
          {say(map.name)}
        </h2>
        <Gains run={run} otherwise={t.choosePath} />
      </header>
      <MapChart map={map} travel={{ nodeIds: stage.nodeIds, mover }} />
      {map.boss && (
        <div class="battle-boss battle-notes">
          <button type="button" class="battle-option" onClick={() => setShowsBoss(true)}>
            <Portrait of={map.boss} />
            <span class="battle-option-words">
              <span class="eyebrow">{t.nodes[NodeKind.BOSS][0]}</span>
              <b>{say(map.boss.name)}</b>
            </span>
            <StarMark star={map.boss.star} />
            <AttributeMark attribute={map.boss.attribute} />
          </button>
          <Weaknesses of={map.boss} />
          {showsBoss && <EnemyDialog enemy={map.boss} onClose={() => setShowsBoss(false)} />}
        </div>
      )}
      <div class="battle-legend battle-notes panel">
        {KINDS.map((kind) => (
          <Note key={kind} icon={NODE_ICONS[kind]} title={t.nodes[kind][0] ?? ""}>
            {t.nodes[kind][1]}
          </Note>
        ))}
      </div>
    </div>
  );
}

interface MapChartProps {
  readonly map: MapView;
  /** Without this it is only looked at. */
  readonly travel?: { readonly nodeIds: number[]; readonly mover: Mover };
}

/** The act from the bottom up. What can no longer be reached is dimmed. */
export function MapChart({ map: { nodes, path, boss }, travel }: MapChartProps): JSX.Element {
  const chart = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => chart.current?.querySelector("button")?.scrollIntoView({ block: "nearest" }), []);

  const rows = Math.max(...nodes.map(({ row }) => row)) + 1;
  const xOf = ({ column, id }: MapNode): number => ((column + 0.5) / COLUMNS) * 100 + ((id * 7) % 5) - 2;
  const yOf = ({ row }: MapNode): number => 100 - ((row + 0.6) / (rows + 0.2)) * 100;
  const after = (node: MapNode): MapNode[] => nodes.filter(({ id }) => node.next.includes(id));
  const hereId = path.at(-1);
  const ahead = new Set(hereId ? [hereId] : nodes.filter(({ row }) => row === 0).map(({ id }) => id));
  for (const node of nodes.toSorted((one, other) => one.row - other.row)) {
    if (ahead.has(node.id)) for (const id of node.next) ahead.add(id);
  }
  const stateOf = (...ids: number[]): string =>
    ids.every((id) => path.includes(id)) ? "walked" : ids.every((id) => ahead.has(id)) ? "ahead" : "lost";

  function drawNode(node: MapNode): JSX.Element {
    const [name = ""] = t.nodes[node.kind];
    const isHere = node.id === hereId;
    const shared = {
      class: "battle-node",
      "data-kind": node.kind,
      "data-state": isHere ? "here" : stateOf(node.id),
      style: { left: `${xOf(node)}%`, top: `${yOf(node)}%` },
    };
    const icon = isHere ? ICONS.banner : (node.kind === NodeKind.BOSS && boss?.icon) || NODE_ICONS[node.kind];
    if (!travel?.nodeIds.includes(node.id)) {
      return (
        <span key={node.id} {...shared} title={isHere ? t.here : name}>
          <Glyph icon={icon} />
        </span>
      );
    }
    const action: Action = { $case: "travel", value: { nodeId: node.id } };
    const next = after(node).map(({ kind }) => t.nodes[kind][0] ?? "");
    const place = t.path(travel.nodeIds.indexOf(node.id) + 1, travel.nodeIds.length);
    return (
      <button
        key={node.id}
        {...shared}
        type="button"
        aria-label={joined([name, place, next.length > 0 && t.leadsTo(formatList(next))])}
        aria-busy={travel.mover.isPending(action)}
        onClick={() => travel.mover.make(action)}
      >
        <Glyph icon={icon} />
        <b>{name}</b>
      </button>
    );
  }

  return (
    <div class="battle-map" ref={chart} style={{ "--rows": `${rows}` }}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {nodes.flatMap((from) =>
          after(from).map((to) => (
            <path
              key={`${from.id} ${to.id}`}
              data-state={stateOf(from.id, to.id)}
              d={`M${xOf(from)} ${yOf(from)}L${xOf(to)} ${yOf(to)}`}
            />
          )),
        )}
      </svg>
      {nodes.map(drawNode)}
    </div>
  );
}
