import { Chat, Claim, Statement } from "@orrery/protocol/deduction/v1/play";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSignature } from "#chat";
import { Button, Dialog, labelled, Select, useBack, useTapGuard, words } from "#kit";
import { deduction } from "../deduction.ts";
import type { Village } from "../match/village.ts";
import { pseudoName } from "../words/terms.ts";
import { t } from "./messages.ts";
import { Phrase } from "./phrase.tsx";
import { isComplete, PhraseFields } from "./phrase-fields.tsx";
import "./phrase-dialog.css";
import { unanswered } from "./square.ts";
import { statementText } from "./statement-text.ts";

const TOPICS = {
  allies: [Claim.TARGET, Claim.SPARE],
  accuse: [Claim.ACCUSE, Claim.TRUST, Claim.RETRACT],
  answer: [Claim.ROLE, Claim.INNOCENT, Claim.UNSURE, Claim.WITHHOLD, Claim.DISPUTE],
  question: [Claim.ASK_ROLE, Claim.ASK_WHY],
  report: [Claim.WOLF_AMONG, Claim.NO_WOLF_AMONG, Claim.PSEUDO_OF, Claim.WOLF_PSEUDO],
};

interface Props {
  readonly village: Village;
  readonly chat: Chat;
  /** In the tavern, those to sign with. */
  readonly signatures?: string[];
  onClose(): void;
}

/** A phrase, and then what it leaves blank. Nothing is filled in from the player's card, which would show it. */
export function PhraseDialog({ village, chat, signatures = [], onClose }: Props): JSX.Element {
  const { matchId, step, view, table } = village;
  const say = deduction.useCommand("say");
  const [draft, setDraft] = useState<Statement | undefined>(undefined);
  const [signedAs, keepSignature] = useSignature(signatures);
  useBack(() => setDraft(undefined), draft !== undefined);
  useTapGuard(draft?.claim);

  async function send(statement: Statement): Promise<void> {
    keepSignature(signedAs);
    if (await say.run({ matchId, step: step.number, chat, statement, signedAs })) onClose();
  }

  if (draft) {
    return (
      <Dialog title={statementText(draft, village)} onClose={onClose}>
        <PhraseFields village={village} draft={draft} onChange={setDraft} />
        {signedAs && (
          <Select
            label={t.signAs}
            value={signedAs}
            options={labelled(table.pseudos, pseudoName)}
            onChange={keepSignature}
          />
        )}
        <div class="lyc-onward">
          <Button onClick={() => setDraft(undefined)}>{words.back}</Button>
          <Button kind="primary" disabled={!isComplete(draft)} pending={say.pending} onClick={() => send(draft)}>
            {t.say}
          </Button>
        </div>
      </Dialog>
    );
  }

  const isPublic = chat === Chat.SQUARE || chat === Chat.TAVERN;
  const challenge = chat === Chat.SQUARE ? unanswered(view) : undefined;
  const topics = (Object.keys(TOPICS) as (keyof typeof TOPICS)[]).filter((topic) => !isPublic || topic !== "allies");
  return (
    <Dialog title={t.phrase} onClose={onClose}>
      {challenge && <Phrase village={village} line={challenge} hasFace />}
      {topics.map((topic) => (
        <fieldset key={topic} class="lyc-options">
          <legend class="eyebrow">{t.topics[topic]}</legend>
          {TOPICS[topic].map((claim) => {
            const blank = Statement.create({ claim });
            return (
              <button
                key={claim}
                type="button"
                onClick={() => (isComplete(blank) && !signedAs ? send(blank) : setDraft(blank))}
              >
                {statementText(blank, village)}
              </button>
            );
          })}
        </fieldset>
      ))}
      {view.seats.some(({ bot }) => bot) && <p class="small muted">{t.phraseAbout}</p>}
    </Dialog>
  );
}
