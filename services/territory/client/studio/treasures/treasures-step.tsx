import type { ArtifactPlan, FragmentPlan } from "@orrery/protocol/territory/v1/plan";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm, useBack, useTapGuard } from "#kit";
import { Relic } from "../../art/emblems.tsx";
import { artifactWords } from "../../names.ts";
import { Switch, TextBox } from "../controls.tsx";
import { EditorMap } from "../map/editor-map.tsx";
import { nameOfCell, treasuresOf, useScene } from "../map/scene.ts";
import { LIMITS, textOf, wordsOf } from "../studio.ts";
import type { StepProps } from "../use-draft.ts";
import { t } from "./messages.ts";

/** One of an artifact's fragments, or else its site. */
interface Piece {
  readonly treasure: ArtifactPlan;
  readonly fragment?: number;
}

const nameOf = ({ fragment }: Piece): string => (fragment === undefined ? t.site : t.fragment(fragment + 1));
const fullNameOf = (piece: Piece): string => `${artifactWords[piece.treasure.artifact].name}, ${nameOf(piece)}`;
const cellOf = ({ treasure, fragment = -1 }: Piece): string =>
  treasure.fragments[fragment]?.cellId ?? treasure.siteCellId;

export function TreasuresStep({ draft }: StepProps): JSX.Element {
  const treasures = treasuresOf(draft);
  const automatic = draft.check?.automaticArtifacts;
  const [moving, setMoving] = useState<Piece | undefined>(undefined);
  const [isResetting, setResetting] = useState(false);
  useBack(() => setMoving(undefined), moving !== undefined);
  useTapGuard(moving && fullNameOf(moving));

  /** The first change makes every automatic place the organiser's own. */
  function change({ treasure: { artifact }, fragment }: Piece, changes: Partial<FragmentPlan>): void {
    const artifacts = treasures.map((each) => {
      if (each.artifact !== artifact) return each;
      if (fragment === undefined) return { ...each, siteCellId: changes.cellId ?? each.siteCellId };
      return { ...each, fragments: each.fragments.map((one, at) => (at === fragment ? { ...one, ...changes } : one)) };
    });
    draft.edit({ plan: { artifacts } });
  }
  function enable(isOn: boolean): void {
    const { plan } = draft;
    // They are hidden automatically, unless the world is quizzes only.
    const needsPlaces = isOn && plan.quizOnly && plan.artifacts.length === 0;
    draft.edit({ plan: { noArtifacts: !isOn, artifacts: needsPlaces ? (automatic ?? []) : plan.artifacts } });
    setMoving(undefined);
  }
  function reset(): void {
    draft.edit({ plan: { artifacts: draft.plan.quizOnly ? (automatic ?? []) : [] } });
    setResetting(false);
  }
  function place(cellId: string | undefined): void {
    if (cellId && moving) change(moving, { cellId });
    setMoving(undefined);
  }
  const row = (piece: Piece): JSX.Element => {
    const isMoving = moving !== undefined && fullNameOf(moving) === fullNameOf(piece);
    return (
      <p class="studio-heading">
        <span>
          <strong>{nameOf(piece)}</strong> <bdi class="muted">{nameOfCell(draft, cellOf(piece))}</bdi>
        </span>
        <Button
          size="small"
          label={t.moveThis(fullNameOf(piece))}
          aria-pressed={isMoving}
          onClick={() => setMoving(isMoving ? undefined : piece)}
        >
          {t.move}
        </Button>
      </p>
    );
  };

  return (
    <div class="studio-split">
      <EditorMap
        draft={draft}
        scene={useScene(draft, "treasures", moving && cellOf(moving))}
        {...(moving && { prompt: t.prompt(fullNameOf(moving)), onPick: place })}
      />
      <div class="stack">
        <section class="panel stack">
          <h2>{t.title}</h2>
          <p class="muted">{automatic?.length === 0 ? t.tooSmall : t.about}</p>
          <Switch
            label={t.enable}
            value={treasures.length > 0}
            disabled={treasures.length === 0 && !automatic?.length}
            onChange={enable}
          />
        </section>
        {treasures.map((treasure) => (
          <section key={treasure.artifact} class="studio-treasure panel stack">
            <h3 class="row">
              <Relic artifact={treasure.artifact} /> {artifactWords[treasure.artifact].name}
            </h3>
            {treasure.fragments.map(({ clue }, fragment) => (
              <div key={fragment} class="studio-group stack">
                {row({ treasure, fragment })}
                <TextBox
                  label={t.clueFor(fullNameOf({ treasure, fragment }))}
                  hideLabel
                  placeholder={t.clue}
                  maxLength={LIMITS.description}
                  value={wordsOf(clue)}
                  onChange={(typed) => change({ treasure, fragment }, { clue: textOf(typed) })}
                />
              </div>
            ))}
            {row({ treasure })}
          </section>
        ))}
        {treasures.length > 0 && draft.plan.artifacts.length > 0 && (
          <Button kind="quiet" onClick={() => setResetting(true)}>
            {t.reset}
          </Button>
        )}
      </div>
      {isResetting && (
        <Confirm title={t.reset} action={t.forget} danger onConfirm={reset} onClose={() => setResetting(false)}>
          <p class="muted">{t.resetAbout}</p>
        </Confirm>
      )}
    </div>
  );
}
