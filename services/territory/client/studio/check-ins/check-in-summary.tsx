import { CheckInKind } from "@orrery/protocol/territory/v1/check_in";
import type { JSX } from "preact";
import { Button, useTapGuard } from "#kit";
import { MarkBadge } from "../../art/emblems.tsx";
import { onMap } from "../map/scene.ts";
import type { StepProps } from "../use-draft.ts";
import { HttpsWarning, SheetLink } from "./check-in-field.tsx";
import { kindNames, t } from "./messages.ts";
import { askCheckIn, plannedCheckIns } from "./planned.ts";

export function CheckInSummary({ draft }: StepProps): JSX.Element {
  const planned = plannedCheckIns(draft);
  const named = [...(draft.map?.chart.places ?? []), ...draft.plan.cells.filter(({ name }) => name)];
  const without = onMap(draft, [...new Set(named.map(({ cellId }) => cellId))]).filter(
    (cellId) => !planned.some((each) => each.cellId === cellId),
  );
  useTapGuard(without.length === 0);
  return (
    <div class="studio-group stack">
      <h3 class="field-label">
        <MarkBadge mark="check-in" /> {t.checkIns}
      </h3>
      <p class="small muted" role="status">
        {planned.length > 0 ? t.count(planned.length) : t.about}
      </p>
      {planned.some(({ checkIn }) => checkIn.kind === CheckInKind.POSITION) && <HttpsWarning draft={draft} />}
      {without.length > 0 && (
        <>
          <p class="small">{t.forNamed(without.length)}</p>
          <div class="studio-pair">
            {[CheckInKind.POSITION, CheckInKind.CODE].map((kind) => (
              <Button key={kind} size="small" onClick={() => askCheckIn(draft, without, kind)}>
                {kindNames[kind]}
              </Button>
            ))}
          </div>
        </>
      )}
      {planned.length > 0 && <SheetLink draft={draft} />}
    </div>
  );
}
