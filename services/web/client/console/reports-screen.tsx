import type { Report } from "@orrery/protocol/console/v1/console";
import type { NeighbouringLine, ReportedLine } from "@orrery/protocol/platform/v1/chat";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm, formatDateTime, LinkButton, Loaded, Notice } from "#kit";
import { titleOf } from "#lobby/game-hook.ts";
import { operate } from "./console.ts";
import { Frame, Missing, PlayerLink } from "./frame.tsx";
import { t } from "./report-messages.ts";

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
              {reports.map(
                ({ line, ...report }) =>
                  line && <Reported key={line.lineId} {...report} line={line} onChange={listed.reload} />,
              )}
            </div>
          </>
        )}
      </Loaded>
    </Frame>
  );
}

function Reported({
  service,
  line,
  isAuthorBanned,
  onChange,
}: Report & { line: ReportedLine; onChange(): void }): JSX.Element {
  const { lineId, authorId, reporterIds, scope, channel, atMs, isGone } = line;
  const dismiss = operate.useCommand("dismissReport");
  const remove = operate.useCommand("removeLine");
  const [isAsking, setAsking] = useState(false);

  async function removeLine(): Promise<void> {
    if (!(await remove.run({ service, lineId }))) return;
    setAsking(false);
    onChange();
  }

  return (
    <article class="panel stack">
      <div class="row">
        {authorId && <PlayerLink playerId={authorId} />}
        {isAuthorBanned && <span class="chip bad">{t.banned}</span>}
        {isGone && <span class="chip">{t.gone}</span>}
      </div>
      <p class="small muted">{[titleOf(service), channel, formatDateTime(atMs)].filter(Boolean).join(" · ")}</p>
      <Conversation key={isGone} service={service} line={line} />
      {reporterIds.length > 0 && (
        <p class="row small">
          <span class="muted">{t.by}</span>
          {reporterIds.map((playerId) => (
            <PlayerLink key={playerId} playerId={playerId} />
          ))}
        </p>
      )}
      <div class="row">
        {!isGone && (
          <Button size="small" kind="danger" onClick={() => setAsking(true)}>
            {t.remove}
          </Button>
        )}
        <Button
          size="small"
          icon="check"
          pending={dismiss.pending}
          onClick={async () => (await dismiss.run({ service, lineId })) && onChange()}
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
      {isAsking && (
        <Confirm
          title={t.remove}
          action={t.remove}
          danger
          pending={remove.pending}
          onConfirm={removeLine}
          onClose={() => setAsking(false)}
        >
          <p>{t.removeAbout}</p>
        </Confirm>
      )}
    </article>
  );
}

function Conversation({ service, line }: { service: string; line: ReportedLine }): JSX.Element {
  const reveal = operate.useCommand("revealNeighbours");
  const [revealed, setRevealed] = useState<readonly NeighbouringLine[] | undefined>(undefined);
  const neighbours = revealed ?? line.neighbours;
  return (
    <>
      <ol class="console-conversation" aria-label={t.conversation}>
        {(neighbours.length > 0 ? neighbours : [{ ...line, signature: "" }]).map(
          ({ lineId, authorId, signature, text }) => (
            <li key={lineId} aria-current={lineId === line.lineId || undefined}>
              <span class="row small">
                {authorId && <PlayerLink playerId={authorId} />}
                {signature && <bdi class="muted">{t.signed(signature)}</bdi>}
                {lineId === line.lineId && <span class="bad">{t.reported}</span>}
              </span>
              <p dir="auto">{text}</p>
            </li>
          ),
        )}
      </ol>
      {line.neighboursAreSecret && !revealed && (
        <>
          <p class="small muted">{t.secret}</p>
          <Button
            size="small"
            icon="eye"
            pending={reveal.pending}
            onClick={async () => setRevealed((await reveal.run({ service, lineId: line.lineId }))?.neighbours)}
          >
            {t.reveal}
          </Button>
        </>
      )}
    </>
  );
}
