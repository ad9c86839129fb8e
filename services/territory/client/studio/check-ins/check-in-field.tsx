import { type CheckIn, CheckInKind } from "@orrery/protocol/territory/v1/check_in";
import { circle, circleMarker, type Map as LeafletMap, layerGroup } from "leaflet";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Confirm, LinkButton, linkTo, Problem } from "#kit";
import { asksCheckIn, printedCode, targetOf } from "../../../src/shared/check-in.ts";
import { lengthInWords } from "../../check-in/messages.ts";
import { Menu } from "../controls.tsx";
import { cellPlan, type StepProps } from "../use-draft.ts";
import "./check-ins.css";
import { kindNames, t } from "./messages.ts";
import { askCheckIn, codeMaker } from "./planned.ts";

const KINDS = [CheckInKind.UNSPECIFIED, CheckInKind.POSITION, CheckInKind.CODE];
const RADII_METRES = [15, 30, 60, 150, 400];

interface Props extends StepProps {
  readonly cellId: string;
}

export function SheetLink({ draft }: StepProps): JSX.Element {
  return (
    <LinkButton size="small" href={`/studio/${draft.worldId}/codes`}>
      {t.sheet}
    </LinkButton>
  );
}

export function HttpsWarning({ draft }: StepProps): JSX.Element {
  const isSecure = draft.publicUrl ? linkTo("/", draft.publicUrl).protocol === "https:" : isSecureContext;
  return <Problem>{!isSecure && t.needsHttps}</Problem>;
}

export function CheckInField(props: Props & { readonly isPlacing: boolean; onPlace(): void }): JSX.Element {
  const { draft, cellId, isPlacing, onPlace } = props;
  const cell = cellPlan(draft, cellId);
  const { checkIn } = cell;
  const [isRenewing, setRenewing] = useState(false);
  const kind = checkIn?.kind ?? CheckInKind.UNSPECIFIED;
  const isByPosition = kind === CheckInKind.POSITION;
  const change = (changes: Partial<CheckIn>): void =>
    draft.edit({ cell: { ...cell, checkIn: checkIn && { ...checkIn, ...changes } } });
  const renew = (): void => {
    change({ code: codeMaker(draft)() });
    setRenewing(false);
  };
  return (
    <div class="studio-group stack">
      <Menu<CheckInKind>
        label={t.checkIn}
        hint={isByPosition ? t.byPosition : kind === CheckInKind.CODE ? t.byCode : t.anywhere}
        value={kind}
        options={KINDS.map((each) => [each, kindNames[each]])}
        onChange={(wanted) => askCheckIn(draft, [cellId], wanted)}
      />
      {checkIn && isByPosition && (
        <>
          <HttpsWarning draft={draft} />
          <Menu<number>
            label={t.radius}
            value={checkIn.radiusMetres}
            options={[...new Set([0, ...RADII_METRES, checkIn.radiusMetres])].map((metres) => [
              metres,
              metres === 0 ? t.wholeCell : t.within(lengthInWords(metres)),
            ])}
            onChange={(radiusMetres) => change({ radiusMetres })}
          />
          <Button icon="target" aria-pressed={isPlacing} onClick={onPlace}>
            {t.moveSpot}
          </Button>
        </>
      )}
      {asksCheckIn(checkIn) && (
        <>
          <p class="row spread">
            <span class="small muted">{isByPosition ? t.spareCode : t.code}</span>
            <strong class="studio-code">{printedCode(checkIn.code)}</strong>
          </p>
          <div class="studio-pair">
            <Button size="small" onClick={() => setRenewing(true)}>
              {t.renew}
            </Button>
            <SheetLink draft={draft} />
          </div>
        </>
      )}
      {isRenewing && (
        <Confirm title={t.renew} action={t.renew} onConfirm={renew} onClose={() => setRenewing(false)}>
          <p>{t.renewWarning}</p>
        </Confirm>
      )}
    </div>
  );
}

/** Where players must stand, drawn on the editor's map. */
export function TargetCircle({ draft, cellId, map }: Props & { readonly map: LeafletMap }): null {
  const { checkIn } = cellPlan(draft, cellId);
  useLayoutEffect(() => {
    if (checkIn?.kind !== CheckInKind.POSITION || !draft.map) return undefined;
    const { spot, radiusMetres } = targetOf(cellId, checkIn, draft.map.stored.places);
    const centre = { ...spot, lng: spot.lng + 360 * Math.round((draft.map.chart.origin[1] - spot.lng) / 360) };
    const look = { color: "#ff9d76", interactive: false };
    const drawn = layerGroup([
      circle(centre, { ...look, radius: radiusMetres, fillOpacity: 0.3 }),
      circleMarker(centre, { ...look, radius: 2 }),
    ]).addTo(map);
    return () => void drawn.remove();
  }, [map, draft.map, cellId, checkIn]);
  return null;
}
