import type { CheckInPoint } from "@orrery/protocol/territory/v1/check_in";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Field, Form, Problem } from "#kit";
import { codeIn } from "../../src/shared/check-in.ts";
import { MarkBadge } from "../art/emblems.tsx";
import { cellNameIn } from "../map/cell-name.ts";
import type { Chart } from "../map/chart.ts";
import { isPreview } from "../visits.ts";
import { arrivalsIn } from "./arrivals.ts";
import "./check-in.css";
import { arrive, pointWithCode } from "./checking-in.ts";
import { t } from "./messages.ts";
import { PositionCheck } from "./position-check.tsx";
import { Scanner } from "./scanner.tsx";

interface Props {
  readonly worldId: string;
  readonly chart: Chart;
  readonly point: CheckInPoint;
}

/** Stands in for a cell's start button until the player has been there. It needs no signal. */
export function CheckInPanel({ worldId, chart, point }: Props): JSX.Element {
  const { cellId, spot, radiusMetres } = point;
  const [problem, setProblem] = useState<string | undefined>(undefined);
  const [isTyping, setTyping] = useState(false);

  function offer(text: string, otherwise: string): void {
    const code = codeIn(text);
    const owner = code && pointWithCode(chart.checkIns, code)?.cellId;
    if (!code) setProblem(otherwise);
    else if (owner === cellId) arrive(worldId, chart, cellId, code);
    else setProblem(owner ? t.otherPlace(cellNameIn(chart, owner)) : t.wrongCode);
  }

  if (arrivalsIn(worldId)[cellId]) {
    return (
      <p class="territory-check-in" role="status">
        {t.sending}
      </p>
    );
  }
  return (
    <section class="territory-check-in stack">
      <h3>
        <MarkBadge mark="check-in" /> {spot ? t.goThere : t.findCode}
      </h3>
      <p class="small muted">{spot ? t.privacy : t.codeAbout}</p>
      {spot ? (
        <PositionCheck target={{ spot, radiusMetres }} onArrived={() => arrive(worldId, chart, cellId, "")} />
      ) : (
        <Scanner onRead={(text) => offer(text, t.otherQr)} />
      )}
      <Problem>{problem}</Problem>
      {spot && !isTyping ? (
        <Button kind="quiet" size="small" onClick={() => setTyping(true)}>
          {t.useCode}
        </Button>
      ) : (
        <Form onSubmit={(text) => offer(text("code"), t.notACode)}>
          <Field label={spot ? t.code : t.orType} name="code" autocomplete="off" autocapitalize="characters">
            <Button type="submit">{t.submit}</Button>
          </Field>
        </Form>
      )}
      {isPreview(worldId) && (
        <Button size="small" onClick={() => arrive(worldId, chart, cellId, "")}>
          {t.skip}
        </Button>
      )}
    </section>
  );
}
