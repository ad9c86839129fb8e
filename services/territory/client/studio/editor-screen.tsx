import type { GetDraftResponse } from "@orrery/protocol/territory/v1/studio";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import {
  Button,
  Icon,
  Loaded,
  language,
  lookUp,
  Notice,
  navigate,
  Problem,
  Screen,
  type ScreenProps,
  useTapGuard,
} from "#kit";
import { AreaStep } from "./area/area-step.tsx";
import { CellsStep } from "./cells/cells-step.tsx";
import { problems, stepNames, t } from "./messages.ts";
import { PlayersStep } from "./players/players-step.tsx";
import { PublishButton } from "./publishing/publish-button.tsx";
import { QuestionsStep } from "./questions/questions-step.tsx";
import { RulesStep } from "./rules-step.tsx";
import { ShareStep } from "./share-step.tsx";
import { StoryStep } from "./story/story-step.tsx";
import { studio, wordsOf } from "./studio.ts";
import "./studio.css";
import { TreasuresStep } from "./treasures/treasures-step.tsx";
import { type Draft, useDraft } from "./use-draft.ts";

const STEPS = {
  area: AreaStep,
  questions: QuestionsStep,
  cells: CellsStep,
  story: StoryStep,
  treasures: TreasuresStep,
  rules: RulesStep,
  share: ShareStep,
  players: PlayersStep,
};
type Step = keyof typeof STEPS;
const STEP_IDS = Object.keys(STEPS) as Step[];

/** The two things that a hunt cannot do without. */
type Need = "area" | "questions";

function missingFrom({ world }: Draft): Need | undefined {
  if (!world.mapHash) return "area";
  return world.questionCount === 0 ? "questions" : undefined;
}

function obstacleTo(step: Step, draft: Draft): Need | undefined {
  if (step === "share") return draft.isPublished ? undefined : missingFrom(draft);
  return ["cells", "story", "treasures"].includes(step) && !draft.world.mapHash ? "area" : undefined;
}

function Steps({ draft, step, onChange }: { draft: Draft; step: Step; onChange(step: Step): void }): JSX.Element {
  const bar = useRef<HTMLElement>(null);
  const done: Partial<Record<Step, unknown>> = {
    area: draft.world.mapHash,
    questions: draft.world.questionCount,
    share: draft.isPublished,
  };
  useEffect(() => {
    bar.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [step]);
  return (
    <nav ref={bar} class="studio-steps" aria-label={t.steps} data-scrolls>
      {STEP_IDS.map((each) => (
        <button
          key={each}
          type="button"
          aria-current={each === step ? "step" : undefined}
          onClick={() => onChange(each)}
        >
          {stepNames[each]}
          {Boolean(done[each]) && <Icon name="check" />}
        </button>
      ))}
    </nav>
  );
}

function Editor({ view }: { view: GetDraftResponse }): JSX.Element {
  const draft = useDraft(view);
  const { worldId, world, isPublished, check } = draft;
  const missing = missingFrom(draft);
  const next = missing ?? "share";
  const asked = STEP_IDS.find((each) => each === new URLSearchParams(location.search).get("step"));
  const [step, setStep] = useState<Step>(asked ?? (isPublished ? "players" : next));
  const preview = studio.useCommand("previewWorld");
  useTapGuard(`${step} ${world.mapHash}`);
  const show = (wanted: Step): void => {
    setStep(wanted);
    navigate(`/studio/${worldId}?step=${wanted}`, { replace: true });
  };

  async function tryIt(): Promise<void> {
    const made = (await draft.saved()) && (await preview.run({ worldId, language: language.value }));
    if (made) navigate(`/territory/${made.previewId}`);
  }

  const publishButton = (
    <PublishButton draft={draft} isReady={!missing} onPublished={() => isPublished || show("share")} />
  );
  const [Shown, obstacle] = [STEPS[step], obstacleTo(step, draft)];
  const actions = (
    <div class="studio-actions">
      <span class="small muted" role="status">
        {draft.isSaving ? t.saving : draft.refusal ? t.notSaved : t.saved}
      </span>
      <Button disabled={missing !== undefined} pending={preview.pending} onClick={tryIt}>
        {t.preview}
      </Button>
      {(isPublished || step !== "share") && publishButton}
    </div>
  );
  return (
    <Screen title={wordsOf(draft.title.name)} back="/studio" class="studio" actions={actions}>
      <Steps draft={draft} step={step} onChange={show} />
      {draft.refusal && (
        <div class="studio-refusal stack">
          <Problem>{draft.refusal}</Problem>
          <Button size="small" onClick={draft.dropRefused}>
            {t.discard}
          </Button>
        </div>
      )}
      <Problem>{check?.problem && (lookUp(problems, check.problem.code) ?? check.problem.message)}</Problem>
      {obstacle ? <Notice text={t.needs[obstacle]} /> : <Shown draft={draft} publishButton={publishButton} />}
      {!isPublished && next !== step && (
        <Button class="studio-next" kind={missing ? "primary" : "plain"} onClick={() => show(next)}>
          {t.nextStep(stepNames[next])} <Icon name="next" />
        </Button>
      )}
    </Screen>
  );
}

export default function EditorScreen({ params: { worldId } }: ScreenProps<"worldId">): JSX.Element {
  const draft = studio.useView("getDraft", { worldId });
  if (draft.value && !draft.problem) return <Editor view={draft.value} />;
  return (
    <Screen title={t.studio} back="/studio">
      <Loaded from={draft}>{() => null}</Loaded>
    </Screen>
  );
}
