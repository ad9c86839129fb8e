import { CheckInKind } from "@orrery/protocol/territory/v1/check_in";
import type { GetDraftResponse } from "@orrery/protocol/territory/v1/studio";
import type { JSX } from "preact";
import { Button, Loaded, Loading, linkTo, Notice, Problem, Screen, type ScreenProps } from "#kit";
import { LocalOnlyNote, QrCode } from "#lobby";
import { printedCode } from "../../../src/shared/check-in.ts";
import { nameOfCell } from "../map/scene.ts";
import { studio, wordsOf } from "../studio.ts";
import { useDraft } from "../use-draft.ts";
import "./check-ins.css";
import { kindNames, t } from "./messages.ts";
import { plannedCheckIns } from "./planned.ts";

function Sheets({ view }: { view: GetDraftResponse }): JSX.Element {
  const draft = useDraft(view);
  const hunt = wordsOf(draft.title.name);
  const rows = plannedCheckIns(draft).map(({ cellId, checkIn }) => ({ ...checkIn, name: nameOfCell(draft, cellId) }));
  if (draft.world.mapHash && !draft.map) return <Loading />;
  if (rows.length === 0) return <Notice text={t.noCheckIns} />;
  return (
    <>
      <div class="studio-unprinted stack">
        <Problem>{draft.world.hasChanges && t.unpublished}</Problem>
        <LocalOnlyNote url={linkTo("/", draft.publicUrl)} />
        <Button kind="primary" onClick={() => print()}>
          {t.print}
        </Button>
      </div>
      <div class="studio-posters">
        {rows
          .filter(({ kind }) => kind === CheckInKind.CODE)
          .map(({ code, name }) => (
            <section key={code} class="studio-poster">
              <QrCode label={t.qr(name)} text={linkTo(`/check-in/${code}`, draft.publicUrl).href} />
              <div>
                <p dir="auto">{hunt}</p>
                <h2 dir="auto">{name}</h2>
                <p class="studio-code">{printedCode(code)}</p>
                <p>{t.instructions}</p>
              </div>
            </section>
          ))}
      </div>
      <section class="studio-own-codes">
        <h2>
          {t.ownList} · <bdi>{hunt}</bdi>
        </h2>
        <p>{t.ownListAbout}</p>
        <table>
          <thead>
            <tr>
              <th>{t.place}</th>
              <th>{t.checkIn}</th>
              <th>{t.codeColumn}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ code, name, kind }) => (
              <tr key={code}>
                <td dir="auto">{name}</td>
                <td>{kindNames[kind]}</td>
                <td class="studio-code">{printedCode(code)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}

/** The sheets to post, two to a page, then the organiser's own list. */
export default function SheetScreen({ params: { worldId } }: ScreenProps<"worldId">): JSX.Element {
  const draft = studio.useView("getDraft", { worldId });
  return (
    <Screen title={t.sheetTitle} back={`/studio/${worldId}?step=cells`} class="studio-sheet">
      <Loaded from={draft}>{(view) => <Sheets view={view} />}</Loaded>
    </Screen>
  );
}
