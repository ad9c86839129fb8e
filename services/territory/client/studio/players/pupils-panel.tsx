import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice, language } from "#kit";
import { Names } from "../class/class-list.tsx";
import type { StepProps } from "../use-draft.ts";
import { ClassMap } from "./class-map.tsx";
import { ManageDialog } from "./manage-dialog.tsx";
import { t } from "./messages.ts";
import { PlaceDialog } from "./place-dialog.tsx";
import { PupilDialog } from "./pupil-dialog.tsx";
import "./pupils.css";
import { PupilList } from "./roll.tsx";
import type { Roll } from "./use-roll.ts";

const VIEWS = ["progress", "name", "map"] as const;

interface Opened {
  readonly playerId: string;
  readonly dialog: "work" | "manage" | "place";
}

export function PupilsPanel({ draft, roll }: StepProps & { roll: Roll }): JSX.Element {
  const { worldId, publicUrl } = draft;
  const { pupils, absent } = roll;
  const [view, setView] = useState<(typeof VIEWS)[number]>("progress");
  const [opened, setOpened] = useState<Opened | undefined>(undefined);
  const opening = (dialog: Opened["dialog"]) => (playerId: string) => setOpened({ playerId, dialog });
  // A place that moves takes its row with it, and so closes the dialog with its code.
  const pupil = pupils.find(({ playerId }) => playerId === opened?.playerId);
  const shown = pupil && { worldId, pupil, onClose: () => setOpened(undefined) };
  const sorted =
    view === "name" ? pupils.toSorted((one, other) => one.name.localeCompare(other.name, language.value)) : pupils;
  return (
    <section class="panel stack">
      <h2>{t.count(pupils.length)}</h2>
      {pupils.length === 0 ? (
        <p class="muted">{t.nobody}</p>
      ) : (
        <Choice<typeof view>
          label={t.view}
          hideLabel
          value={view}
          options={VIEWS.map((value) => ({ value, label: t.views[value] }))}
          onChange={setView}
        />
      )}
      {view === "map" ? (
        <ClassMap draft={draft} roll={roll} onOpen={opening("work")} />
      ) : (
        <PupilList pupils={sorted} onOpen={opening("work")} onManage={opening("manage")} />
      )}
      {absent.length > 0 && (
        <div class="studio-group stack">
          <h3>{t.absent(absent.length)}</h3>
          <Names names={absent} />
        </div>
      )}
      {shown && opened?.dialog === "work" && (
        <PupilDialog {...shown} draft={draft} onGiveBack={() => opening("place")(shown.pupil.playerId)} />
      )}
      {shown && opened?.dialog === "manage" && <ManageDialog {...shown} />}
      {shown && opened?.dialog === "place" && <PlaceDialog {...shown} pupils={pupils} publicUrl={publicUrl} />}
    </section>
  );
}
