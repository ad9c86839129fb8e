import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Loaded, Notice, toast } from "#kit";
import { grouped } from "../../class/digits.ts";
import { RichText } from "../../quiz/rich-text.tsx";
import { AssignmentPanel } from "../class/assignment.tsx";
import { ClassListPanel } from "../class/class-list.tsx";
import { classroom } from "../class/classroom.ts";
import { t as ofClass } from "../class/messages.ts";
import { ProjectorLink } from "../class/pin.tsx";
import { toCsv } from "../csv.ts";
import { download } from "../files.tsx";
import { inWords, studio, wordsOf } from "../studio.ts";
import { type StepProps, useReloadOn } from "../use-draft.ts";
import { fetchAnswers, fetchMarks } from "./export.ts";
import { t } from "./messages.ts";
import { PupilsPanel } from "./pupils-panel.tsx";
import { answersTable, summaryTable } from "./tables.ts";
import { useRoll } from "./use-roll.ts";

function Exports({ draft }: StepProps): JSX.Element {
  const { worldId } = draft;
  const [pending, setPending] = useState<string | undefined>(undefined);
  const csv = (rows: Parameters<typeof toCsv>[0]): string => toCsv(rows, navigator.language);
  const files: [label: string, name: string, make: () => Promise<Blob | string>][] = [
    [
      t.exportWorkbook,
      `${t.workbookFile}.xlsx`,
      async () => (await import("./workbook.ts")).workbookOf(await fetchMarks(worldId), await fetchAnswers(worldId)),
    ],
    [
      t.exportAnswers,
      `${t.answersFile}.csv`,
      async () => csv(answersTable(await fetchMarks(worldId), await fetchAnswers(worldId))),
    ],
    [t.exportSummary, `${t.summaryFile}.csv`, async () => csv(summaryTable(await fetchMarks(worldId)))],
  ];
  async function save(name: string, make: () => Promise<Blob | string>): Promise<void> {
    setPending(name);
    await make().then(
      (content) => download(`${wordsOf(draft.title.name)} - ${name}`, content),
      (error) => toast(inWords(error), "bad"),
    );
    setPending(undefined);
  }
  return (
    <section class="panel stack">
      <h2>{t.exports}</h2>
      {files.map(([label, name, make]) => (
        <Button key={name} pending={pending === name} onClick={() => save(name, make)}>
          {label}
        </Button>
      ))}
    </section>
  );
}

export function PlayersStep({ draft }: StepProps): JSX.Element {
  const { worldId, isPublished, revision } = draft;
  const group = classroom.useView("getClass", isPublished ? { worldId } : undefined);
  const roll = useRoll(worldId, group.value, revision);
  const hardest = studio.useQuery("listHardestQuestions", isPublished ? { worldId } : undefined);
  useReloadOn(`${revision} ${roll.value?.pupils.reduce((sum, { firstAnswers }) => sum + firstAnswers, 0)}`, hardest);

  if (!isPublished) return <Notice text={t.unpublished} />;
  if (!group.value) return <Loaded from={group}>{() => null}</Loaded>;
  const { pin } = group.value;
  return (
    <div class="studio-split">
      <div class="stack">
        <div class="pupils-door">
          {pin && (
            <p>
              <span class="eyebrow">{ofClass.pin}</span> <span class="classroom-digits">{grouped(pin)}</span>
            </p>
          )}
          <ProjectorLink worldId={worldId} />
        </div>
        <Loaded from={roll}>{(value) => <PupilsPanel draft={draft} roll={value} />}</Loaded>
      </div>
      <div class="stack">
        {Boolean(roll.value?.pupils.length) && <Exports draft={draft} />}
        <AssignmentPanel worldId={worldId} group={group.value} />
        <ClassListPanel worldId={worldId} group={group.value} />
        {Boolean(hardest.value?.questions.length) && (
          <section class="panel stack">
            <h2>{t.hardest}</h2>
            <ol class="studio-list">
              {hardest.value?.questions.map(({ question, firstAnswers, rightFirstAnswers }, at) => (
                <li key={at}>
                  <div class="studio-question">
                    <p dir="auto">
                      <RichText text={question} />
                    </p>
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
