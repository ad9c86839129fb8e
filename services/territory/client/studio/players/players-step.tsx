import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, connection, Loaded, Notice, toast } from "#kit";
import { toCsv } from "../csv.ts";
import { download } from "../files.tsx";
import { inWords, studio, wordsOf } from "../studio.ts";
import { type StepProps, useReloadOn } from "../use-draft.ts";
import { answersTable, summaryTable } from "./export.ts";
import { t } from "./messages.ts";
import { Roll } from "./roll.tsx";

const REFRESH_MS = 4000;

function ExportButton({
  draft,
  label,
  file,
  table,
}: StepProps & { label: string; file: string; table: typeof answersTable }): JSX.Element {
  const [pending, setPending] = useState(false);
  async function save(): Promise<void> {
    setPending(true);
    await table(draft.worldId).then(
      (rows) => download(`${wordsOf(draft.title.name)} - ${file}.csv`, toCsv(rows, navigator.language)),
      (error) => toast(inWords(error), "bad"),
    );
    setPending(false);
  }
  return (
    <Button pending={pending} onClick={save}>
      {label}
    </Button>
  );
}

export function PlayersStep({ draft }: StepProps): JSX.Element {
  const { worldId, isPublished, revision } = draft;
  const list = studio.useQuery("listPlayers", isPublished ? { worldId } : undefined);
  const hardest = studio.useQuery("listHardestQuestions", isPublished ? { worldId } : undefined);
  useReloadOn(revision, list);
  useReloadOn(`${revision} ${list.value?.players.reduce((sum, { firstAnswers }) => sum + firstAnswers, 0)}`, hardest);
  // Counted from each answer, so that a slow server is never asked twice at once.
  useEffect(() => {
    if (!list.value || connection.value !== "online") return undefined;
    const timer = setInterval(() => {
      if (document.hidden) return;
      clearInterval(timer);
      list.reload();
    }, REFRESH_MS);
    return () => clearInterval(timer);
  }, [list.value, connection.value]);

  if (!isPublished) return <Notice text={t.unpublished} />;
  if (list.value?.players.length === 0) return <Notice text={t.nobody} />;
  return (
    <div class="studio-split">
      <Loaded from={list}>{(value) => <Roll worldId={worldId} {...value} />}</Loaded>
      <div class="stack">
        <section class="panel stack">
          <h2>{t.exports}</h2>
          <ExportButton draft={draft} label={t.exportAnswers} file={t.answersFile} table={answersTable} />
          <ExportButton draft={draft} label={t.exportSummary} file={t.summaryFile} table={summaryTable} />
        </section>
        {Boolean(hardest.value?.questions.length) && (
          <section class="panel stack">
            <h2>{t.hardest}</h2>
            <ol class="studio-list">
              {hardest.value?.questions.map(({ question, firstAnswers, rightFirstAnswers }, at) => (
                <li key={at}>
                  <div class="studio-question">
                    <p dir="auto">{question}</p>
                    <p class="small muted">{t.firstTry(rightFirstAnswers, firstAnswers)}</p>
                  </div>
                </li>
              ))}
            </ol>
          </section>
        )}
      </div>
    </div>
  );
}
