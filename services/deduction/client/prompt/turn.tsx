import { type Action, type Offer, Power, StepKind } from "@orrery/protocol/deduction/v1/play";
import { type Prompt, PromptKind } from "@orrery/protocol/deduction/v1/view";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useBack } from "#kit";
import { deduction } from "../deduction.ts";
import type { Village } from "../match/village.ts";
import { entryText } from "../story/entry-text.ts";
import { actionText, powerWords } from "../words/powers.ts";
import { Asking, packBallots } from "./asking.tsx";
import { Frame } from "./frame.tsx";
import { t } from "./messages.ts";

interface Choice {
  readonly actions: Action[];
  readonly ready: boolean;
}

/** What one step asks of the viewer. */
export function Turn({ village }: { village: Village }): JSX.Element {
  const { prompt, me, pausedWithMs } = village.view;
  if (pausedWithMs !== undefined) return <Frame village={village} title={t.paused} help={t.pausedHelp} />;
  if (!me) {
    const toTable = <a href={`/deduction/table/${village.matchId}`}>{t.toTable}</a>;
    return <Frame village={village} title={t.watching} help={[t.watchingHelp, " ", toTable]} />;
  }
  if (!prompt) return <Frame village={village} title={t.out} help={me.paralysed ? t.paralysedHelp : t.deadHelp} />;
  return <Deciding village={village} prompt={prompt} />;
}

/** Sends one choice at a time, so that a slow one cannot overtake a later one. */
function useChoose({ matchId, step }: Village): { send(choice: Choice): void; isFinishing: boolean } {
  const choose = deduction.useCommand("choose");
  const queue = useRef<{ isBusy: boolean; next?: Choice | undefined }>({ isBusy: false }).current;
  const [isFinishing, setFinishing] = useState(false);

  async function send(choice: Choice): Promise<void> {
    queue.next = choice;
    setFinishing(choice.ready);
    if (queue.isBusy) return;
    queue.isBusy = true;
    while (queue.next) {
      const latest = queue.next;
      queue.next = undefined;
      await choose.run({ matchId, step: step.number, ...latest });
    }
    queue.isBusy = false;
    setFinishing(false);
  }
  return { send, isFinishing };
}

function Deciding({ village, prompt }: { village: Village; prompt: Prompt }): JSX.Element {
  const { matchId, step, view } = village;
  const { send, isFinishing } = useChoose(village);
  const power = deduction.useCommand("usePower");
  const [using, setUsing] = useState<Power | undefined>(undefined);
  const instants = prompt.offers.filter(({ instant }) => instant);
  const offers = prompt.offers.filter(({ instant }) => !instant);
  const { chosen, ready } = prompt;

  const instant = instants.find((offer) => offer.power === using);
  useBack(() => setUsing(undefined), instant !== undefined);
  if (instant) {
    const use = async ([action]: Action[]): Promise<void> => {
      if (!action || (await power.run({ matchId, step: step.number, action }))) setUsing(undefined);
    };
    return <Asking key={using} village={village} offers={[instant]} chosen={[]} pending={power.pending} onDone={use} />;
  }

  const hints = view.journal.filter(({ fact, day }) => fact?.$case === "hint" && day === step.day);
  const aside = (
    <>
      <Instants offers={instants} onUse={setUsing} />
      {hints.map((hint) => entryText(hint, village)).join(" ")}
    </>
  );
  if (!ready && offers.length > 0) {
    return (
      <Asking
        village={village}
        offers={offers}
        chosen={chosen}
        pending={isFinishing}
        aside={aside}
        onChange={(actions) => send({ actions, ready: false })}
        onDone={(actions) => send({ actions, ready: true })}
      />
    );
  }

  const [title, help] = ready ? [t.done, t.doneHelp] : waitingWords(village, prompt);
  const hunts = offers.some((offer) => offer.power === Power.ATTACK);
  return (
    <Frame
      village={village}
      title={title}
      question={`${title}/${isFinishing}`}
      help={
        <>
          {aside} {hunts && packBallots(village)} {help}
        </>
      }
      controls={{
        placeholder:
          chosen.map((action) => actionText(action, village)).join(" · ") || (offers.length > 0 ? t.pass : t.nothing),
        second: { label: t.change, onClick: ready ? () => send({ actions: chosen, ready: false }) : undefined },
        main: ready
          ? { label: t.waiting }
          : { label: t.ready, pending: isFinishing, onClick: () => send({ actions: [], ready: true }) },
      }}
    />
  );
}

function waitingWords({ step }: Village, { kind }: Prompt): [title: string, help: string] {
  if (kind === PromptKind.PLEAD) return [t.plead, t.pleadHelp];
  if (step.plea) return [t.wait, t.listenHelp];
  return [t.wait, step.kind === StepKind.TWILIGHT ? t.waitHelp : t.noVote];
}

function Instants({ offers, onUse }: { offers: readonly Offer[]; onUse(power: Power): void }): JSX.Element | null {
  if (offers.length === 0) return null;
  return (
    <>
      {t.also}{" "}
      {offers.map(({ power }) => (
        <button key={power} type="button" onClick={() => onUse(power)}>
          {powerWords(power).name}
        </button>
      ))}
    </>
  );
}
