import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import type { LatLng } from "leaflet";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, useBack, useTapGuard } from "#kit";
import { KindBadge } from "../../art/emblems.tsx";
import { KINDS, kindName } from "../../kinds.ts";
import { TargetCircle } from "../check-ins/check-in-field.tsx";
import { CheckInSummary } from "../check-ins/check-in-summary.tsx";
import { t as ofCheckIns } from "../check-ins/messages.ts";
import { placeSpot } from "../check-ins/planned.ts";
import { EditorMap } from "../map/editor-map.tsx";
import { nameOfCell, onMap, startsOf, useScene } from "../map/scene.ts";
import startPicture from "../map/start.svg";
import { cellPlan, type StepProps } from "../use-draft.ts";
import { Inspector, type Picking } from "./inspector.tsx";
import { t } from "./messages.ts";

function Overview({ draft, onSelect }: StepProps & { onSelect(cellId: string): void }): JSX.Element {
  const marked = [...draft.plan.cells, ...(draft.map?.chart.places ?? [])].map(({ cellId }) => cellId);
  return (
    <section class="panel stack">
      <h2>{t.title}</h2>
      <p class="muted">{t.about}</p>
      <ul class="studio-group stack small">
        <li>
          <img class="territory-badge" src={startPicture} alt="" /> {t.start}
        </li>
        {KINDS.map((kind) => (
          <li key={kind}>
            <KindBadge kind={kind} /> {kind === ChallengeKind.QUIZ ? t.pinned : kindName(kind)}
          </li>
        ))}
      </ul>
      <div class="row">
        {onMap(draft, [...new Set([...startsOf(draft), ...marked])]).map((cellId) => (
          <Button key={cellId} size="small" onClick={() => onSelect(cellId)}>
            <bdi>{nameOfCell(draft, cellId)}</bdi>
          </Button>
        ))}
      </div>
      <CheckInSummary draft={draft} />
    </section>
  );
}

export function CellsStep({ draft }: StepProps): JSX.Element {
  const [selectedId, select] = useState<string | undefined>(undefined);
  const [picking, setPicking] = useState<Picking | undefined>(undefined);

  function pick(cellId: string | undefined, { lat, lng }: LatLng): void {
    setPicking(undefined);
    if (!picking || !selectedId) select(cellId);
    else if (picking === "spot") placeSpot(draft, selectedId, lat, lng);
    else if (cellId && cellId !== selectedId) {
      const cell = cellPlan(draft, selectedId);
      draft.edit({ cell: { ...cell, requiredCellIds: [...new Set([...onMap(draft, cell.requiredCellIds), cellId])] } });
    }
  }
  function close(): void {
    setPicking(undefined);
    select(undefined);
  }

  useBack(close, selectedId !== undefined);
  useBack(() => setPicking(undefined), picking !== undefined);
  useTapGuard(`${selectedId} ${picking} ${cellPlan(draft, selectedId ?? "").requiredCellIds.length}`);

  const prompt = selectedId ? picking && (picking === "spot" ? ofCheckIns.promptSpot : t.promptRequired) : t.prompt;
  return (
    <div class="studio-split">
      <EditorMap
        draft={draft}
        scene={useScene(draft, "challenges", selectedId)}
        prompt={prompt || undefined}
        onPick={pick}
      >
        {(map) => selectedId && <TargetCircle draft={draft} cellId={selectedId} map={map} />}
      </EditorMap>
      {selectedId ? (
        <Inspector
          key={selectedId}
          draft={draft}
          cellId={selectedId}
          picking={picking}
          onPicking={(wanted) => setPicking(wanted === picking ? undefined : wanted)}
          onClose={close}
        />
      ) : (
        <Overview draft={draft} onSelect={select} />
      )}
    </div>
  );
}
