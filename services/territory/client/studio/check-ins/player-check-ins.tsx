import { CheckInWay } from "@orrery/protocol/territory/v1/check_in";
import { CheckInServiceDefinition, type PlayerCheckIn } from "@orrery/protocol/territory/v1/check_in_service";
import { CellState } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm, connect, defineMessages, useRefresh, useTapGuard } from "#kit";
import { printedCode } from "../../../src/shared/check-in.ts";
import { nameOfCell } from "../map/scene.ts";
import type { StepProps } from "../use-draft.ts";
import "./check-ins.css";
import { t, wayNames } from "./messages.ts";
import { plannedCheckIns } from "./planned.ts";

const REFRESH_MS = 10_000;
const checkIns = connect(
  CheckInServiceDefinition,
  defineMessages({
    en: { player_not_found: "This player has yet to open the hunt." },
    fr: { player_not_found: "Cette personne n’a pas encore ouvert la chasse." },
  }),
);

const isAhead = ({ way, state }: PlayerCheckIn): boolean =>
  way === CheckInWay.UNSPECIFIED && (state === CellState.UNSEEN || state === CellState.AVAILABLE);

/** Where one player has checked in, for their organiser. It shows nothing in a hunt without check-ins. */
export function PlayerCheckIns({ draft, playerId }: StepProps & { readonly playerId: string }): JSX.Element | null {
  const { worldId } = draft;
  const list = checkIns.useQuery("listCheckIns", { worldId, playerId });
  const letPast = checkIns.useCommand("letPlayerPast");
  const [isConfirming, setConfirming] = useState(false);
  useRefresh(list, REFRESH_MS);
  const order = plannedCheckIns(draft).map(({ cellId }) => cellId);
  const rows = (list.value?.checkIns ?? []).toSorted(
    (one, other) => order.indexOf(one.cellId) - order.indexOf(other.cellId),
  );
  const ahead = rows.filter(isAhead).map(({ cellId }) => cellId);
  useTapGuard(ahead.length);
  if (rows.length === 0) return null;

  async function pass(cellIds: string[]): Promise<void> {
    if (await letPast.run({ worldId, playerId, cellIds })) list.reload();
    setConfirming(false);
  }
  return (
    <section class="stack">
      <h3>{t.checkIns}</h3>
      <ul class="studio-check-ins">
        {rows.map((row) => (
          <li key={row.cellId}>
            <p>
              <bdi>{nameOfCell(draft, row.cellId)}</bdi>
              {isAhead(row) ? (
                <span class="small muted">
                  {wayNames[row.way]} · <span class="studio-code">{printedCode(row.code)}</span>
                </span>
              ) : (
                <span class="small good">{row.way === CheckInWay.UNSPECIFIED ? t.completed : wayNames[row.way]}</span>
              )}
            </p>
            {isAhead(row) && (
              <Button
                size="small"
                aria-label={t.letPastAt(nameOfCell(draft, row.cellId))}
                pending={letPast.request?.cellIds?.includes(row.cellId)}
                onClick={() => pass([row.cellId])}
              >
                {t.letPast}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {ahead.length > 0 && <p class="small muted">{t.readOut}</p>}
      {ahead.length > 1 && (
        <Button size="small" onClick={() => setConfirming(true)}>
          {t.letPastAll}
        </Button>
      )}
      {isConfirming && (
        <Confirm
          title={t.letPastAll}
          action={t.letPast}
          pending={letPast.pending}
          onConfirm={() => pass(ahead)}
          onClose={() => setConfirming(false)}
        >
          <p>{t.letPastAllWarning}</p>
        </Confirm>
      )}
    </section>
  );
}
