import { type Action, Chat, StepKind } from "@orrery/protocol/deduction/v1/play";
import type { Prompt } from "@orrery/protocol/deduction/v1/view";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon, useBack } from "#kit";
import { Glyph } from "../art/glyph.tsx";
import { recall, remember } from "../match/memory.ts";
import type { Village } from "../match/village.ts";
import { motionInForce } from "../steps.ts";
import { PhraseDialog } from "../talk/phrase-dialog.tsx";
import { unanswered } from "../talk/square.ts";
import { signerOf, statementText } from "../talk/statement-text.ts";
import { motionText } from "../words/terms.ts";
import { Asking } from "./asking.tsx";
import { apparentBallot, dayActions, dayChoice } from "./day-offers.ts";
import { Frame } from "./frame.tsx";
import { InPrivate } from "./in-private.tsx";
import { t } from "./messages.ts";
import { useChoose } from "./use-choose.ts";

/** Every word here follows from public facts. What a role can do by day is behind a lock that everyone has. */
export function DayTurn({ village, prompt: { ready } }: { village: Village; prompt: Prompt }): JSX.Element {
  const { view, matchId, step } = village;
  const { send, isFinishing } = useChoose(village);
  const [choice, setChoice] = useState(() => dayChoice(view, recall(matchId).picked));
  const [isUnlocked, setUnlocked] = useState(false);
  const [isSpeaking, setSpeaking] = useState(false);
  useBack(() => setUnlocked(false), isUnlocked);

  function choose(change: Partial<typeof choice>, isReady: boolean): void {
    const { ballot, hidden } = { ...choice, ...change };
    setChoice({ ballot, hidden });
    remember(matchId, { picked: { step: step.number, ballot } });
    send({ actions: dayActions(view, ballot, hidden), ready: isReady });
  }

  const maySpeak = view.chats.some(({ chat, mayWrite }) => chat === Chat.SQUARE && mayWrite);
  const isChallenged = maySpeak && unanswered(view) !== undefined;
  const tools = (
    <>
      <button
        type="button"
        class="lyc-tool"
        data-urgent={isChallenged}
        disabled={!maySpeak}
        onClick={() => setSpeaking(true)}
      >
        <Glyph name="chat-bubble" /> {isChallenged ? t.answer : t.speak}
      </button>
      <button type="button" class="lyc-tool" aria-expanded={isUnlocked} onClick={() => setUnlocked(!isUnlocked)}>
        <Icon name="lock" /> {t.inPrivate}
      </button>
    </>
  );
  const ballot = apparentBallot(view);
  const botsWillVote = step.lynch > 0 && view.seats.some(({ bot, alive }) => bot && alive);
  const notice = publicNotice(village);
  const [title, help] = ready ? [t.done, botsWillVote ? t.botsLast : t.doneHelp] : waitingWords(village);
  const hide = (hidden: Action): void => choose({ hidden }, ready);
  return (
    <>
      {isUnlocked && (
        <InPrivate
          village={village}
          tools={tools}
          hidden={choice.hidden}
          onChoose={hide}
          onClose={() => setUnlocked(false)}
        />
      )}
      {!isUnlocked && ballot && !ready && (
        <Asking
          village={village}
          offers={[ballot]}
          chosen={choice.ballot ? [choice.ballot] : []}
          pending={isFinishing}
          aside={notice}
          tools={tools}
          onChange={([action]) => choose({ ballot: action }, false)}
          onDone={([action]) => choose({ ballot: action }, true)}
        />
      )}
      {!isUnlocked && (!ballot || ready) && (
        <Frame
          village={village}
          title={title}
          question={`${title}/${isFinishing}`}
          help={[notice, " ", help]}
          tools={tools}
          controls={{
            placeholder: ballot ? t.sealed : t.nothing,
            second: { label: t.change, onClick: ready ? () => choose({}, false) : undefined },
            main: ready
              ? { label: t.waiting }
              : { label: t.ready, pending: isFinishing, onClick: () => choose({}, true) },
          }}
        />
      )}
      {isSpeaking && <PhraseDialog village={village} chat={Chat.SQUARE} onClose={() => setSpeaking(false)} />}
    </>
  );
}

function publicNotice(village: Village): JSX.Element | undefined {
  const { view } = village;
  const challenge = unanswered(view);
  const motion = motionInForce(view);
  const notices = [
    challenge?.statement && t.says(signerOf(challenge, village), statementText(challenge.statement, village)),
    runoffCount(village),
    view.seats[view.me?.seat ?? -1]?.absent && t.absent,
    motion && t.today(motionText(motion)),
  ].filter(Boolean);
  return notices.length > 0 ? <b>{notices.join(" ")}</b> : undefined;
}

/** The line above the map has it too, but only until somebody speaks. */
function runoffCount({ view, step, name }: Village): string | undefined {
  if (step.candidates.length === 0) return undefined;
  const fact = view.journal.findLast((entry) => entry.day === step.day && entry.fact?.$case === "tally")?.fact;
  if (fact?.$case !== "tally") return undefined;
  const totals = fact.value.totals.filter(({ seat }) => step.candidates.includes(seat));
  if (totals.length === 0) return undefined;
  return t.lastCount(totals.map(({ seat, ballots }) => `${name(seat)}\u00a0${ballots}`).join(" · "));
}

function waitingWords({ step, view }: Village): [title: string, help: string] {
  if (step.kind === StepKind.TWILIGHT) return [t.twilight, t.twilightHelp];
  if (!step.plea) return [t.wait, t.noVote];
  return step.candidates.includes(view.me?.seat ?? -1) ? [t.plead, t.pleadHelp] : [t.wait, t.listenHelp];
}
