import type { Report } from "@orrery/protocol/console/v1/console";
import type { JSX } from "preact";
import { Button, defineMessages, formatDateTime, LinkButton, Loaded, Notice } from "#kit";
import { operate } from "./console.ts";
import { Frame, Missing, PlayerLink } from "./frame.tsx";

const t = defineMessages({
  en: { none: "No chat line has been reported.", by: "Reported by", dismiss: "Dismiss", place: "Find the match" },
  fr: { none: "Aucun message n’a été signalé.", by: "Signalé par", dismiss: "Classer", place: "Voir la partie" },
});

export default function ReportsScreen(): JSX.Element {
  const listed = operate.useQuery("listReports", {});
  return (
    <Frame>
      <Loaded from={listed}>
        {({ reports, missing }) => (
          <>
            <Missing services={missing} />
            {reports.length === 0 && <Notice text={t.none} />}
            <div class="console-columns">
              {reports.map((report) => (
                <Reported key={report.line?.lineId} report={report} onDismissed={listed.reload} />
              ))}
            </div>
          </>
        )}
      </Loaded>
    </Frame>
  );
}

function Reported({
  report: { service, line },
  onDismissed,
}: {
  report: Report;
  onDismissed(): void;
}): JSX.Element | null {
  const dismiss = operate.useCommand("dismissReport");
  if (!line) return null;
  const { lineId, authorId, text, reporterIds, scope, channel, atMs } = line;
  return (
    <article class="panel stack">
      <div class="row spread">
        <PlayerLink playerId={authorId} />
        <span class="small muted">{[service, channel, formatDateTime(atMs)].join(" · ")}</span>
      </div>
      <blockquote class="console-quote" dir="auto">
        {text}
      </blockquote>
      <p class="row small">
        <span class="muted">{t.by}</span>
        {reporterIds.map((playerId) => (
          <PlayerLink key={playerId} playerId={playerId} />
        ))}
      </p>
      <div class="row">
        <Button
          size="small"
          icon="check"
          pending={dismiss.pending}
          onClick={async () => (await dismiss.run({ service, lineId })) && onDismissed()}
        >
          {t.dismiss}
        </Button>
        <LinkButton
          size="small"
          kind="quiet"
          href={`/console/matches?${new URLSearchParams({ find: scope, all: "yes" })}`}
        >
          {t.place}
        </LinkButton>
      </div>
    </article>
  );
}
