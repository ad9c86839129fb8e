import type { GetJourneyResponse } from "@orrery/protocol/territory/v1/territory";
import type { JSX } from "preact";
import { Button, Dialog } from "#kit";
import { cellNameIn } from "../map/cell-name.ts";
import type { Chart } from "../map/chart.ts";
import { Discovery } from "../play/discovery.tsx";
import { findIn } from "../play/finds.ts";
import { Gains } from "../play/gains.tsx";
import { t as play } from "../play/messages.ts";
import { t } from "./messages.ts";
import { putSubmission, type Submission } from "./outbox.ts";

/** What results found when they were counted, out of the player's sight. */
export function NewsDialog(props: {
  news: readonly Submission[];
  journey: GetJourneyResponse;
  chart: Chart;
}): JSX.Element {
  const { news, journey, chart } = props;
  function close(): void {
    for (const submission of news) putSubmission({ ...submission, isNews: false });
  }
  return (
    <Dialog title={t.news} onClose={close}>
      {news.map(({ attempt, counted }) => {
        const find = counted?.result && findIn(counted.result, journey);
        return (
          <div key={attempt.attemptId} class="stack centred">
            <bdi>{cellNameIn(chart, attempt.cellId)}</bdi>
            {find && <Discovery find={find} chart={chart} />}
            {counted?.result && <Gains result={counted.result} />}
          </div>
        );
      })}
      <Button kind="primary" size="large" onClick={close}>
        {play.carryOn}
      </Button>
    </Dialog>
  );
}
