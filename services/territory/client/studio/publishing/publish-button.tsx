import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import { type Effect, EffectKind } from "@orrery/protocol/territory/v1/effects";
import { Visibility } from "@orrery/protocol/territory/v1/studio";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm, language, toast } from "#kit";
import { t as common } from "../messages.ts";
import { studio } from "../studio.ts";
import type { StepProps } from "../use-draft.ts";
import { effectWords, t } from "./messages.ts";

function forPlayers({ kind, artifact, players }: Effect): string {
  if (artifact === Artifact.UNSPECIFIED) return t.completedBy(players);
  return kind === EffectKind.TREASURE_REMOVED ? t.lostBy(players) : t.heldBy(players);
}

function EffectLine({ effect }: { effect: Effect }): JSX.Element {
  const { kind, count, players, cellNames } = effect;
  return (
    <li>
      <div class="studio-question">
        <p>{effectWords[kind](effect)}</p>
        {cellNames.length > 0 && (
          <p class="small" dir="auto">
            {[...cellNames, ...(count > cellNames.length ? ["…"] : [])].join(", ")}
          </p>
        )}
        {players > 0 && <p class="small muted">{forPlayers(effect)}</p>}
      </div>
    </li>
  );
}

interface Props extends StepProps {
  readonly isReady: boolean;
  onPublished(): void;
}

/** An edition that changes more than wording is first shown by its effects. */
export function PublishButton({ draft, isReady, onPublished }: Props): JSX.Element {
  const { worldId, world, isPublished } = draft;
  const review = studio.useCommand("reviewDraft");
  const publication = studio.useCommand("publishWorld");
  const [effects, setEffects] = useState<readonly Effect[] | undefined>(undefined);

  async function publish(): Promise<void> {
    if (!(await publication.run({ worldId, language: language.value }))) return;
    setEffects(undefined);
    toast(world.visibility === Visibility.CLOSED ? t.publishedClosed : t.published, "good");
    onPublished();
  }
  async function begin(): Promise<void> {
    if (!(await draft.saved())) return;
    const found = isPublished ? (await review.run({ worldId, language: language.value }))?.effects : [];
    if (found?.length === 0) await publish();
    else setEffects(found);
  }

  return (
    <>
      <Button
        kind="primary"
        disabled={!isReady || !world.hasChanges || draft.refusal !== undefined}
        pending={review.pending || publication.pending}
        onClick={begin}
      >
        {isPublished ? common.publishChanges : common.publish}
      </Button>
      {effects && (
        <Confirm
          title={t.title}
          action={common.publish}
          pending={publication.pending}
          onConfirm={publish}
          onClose={() => setEffects(undefined)}
        >
          <p class="muted">{t.kept}</p>
          <ul class="studio-list">
            {effects.map((effect) => (
              <EffectLine key={`${effect.kind} ${effect.artifact}`} effect={effect} />
            ))}
          </ul>
        </Confirm>
      )}
    </>
  );
}
