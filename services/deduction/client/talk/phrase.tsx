import { Claim, type Line, Reason, Statement } from "@orrery/protocol/deduction/v1/play";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSignature } from "#chat";
import { Button, Confirm, labelled, Select } from "#kit";
import { deduction } from "../deduction.ts";
import { byName, valuesOf } from "../enums.ts";
import type { Cast, Village } from "../match/village.ts";
import { pseudoName } from "../words/terms.ts";
import { t } from "./messages.ts";
import type { Conversation } from "./use-talk.ts";

const AMONG_ALLIES: readonly Claim[] = [Claim.TARGET, Claim.SPARE];
const WITH_PSEUDO: readonly Claim[] = [Claim.WOLF_PSEUDO, Claim.PSEUDO_OF];
const WITH_NO_SEAT: readonly Claim[] = [Claim.WOLF_PSEUDO, Claim.INNOCENT];
const WITH_TWO_SEATS: readonly Claim[] = [Claim.WOLF_AMONG, Claim.NO_WOLF_AMONG];
const NOBODY = -1;

export function signerOf({ signature, formerHolder }: Line, cast: Cast): string {
  if (signature?.seat !== undefined) return cast.author({ seat: signature.seat, formerHolder });
  return signature?.pseudo ? pseudoName(signature.pseudo) : t.someone;
}

export function statementText({ claim, seats, pseudo, reason }: Statement, cast: Cast): string {
  const text = byName(Claim, t.claims, claim)?.(cast.names(seats), pseudoName(pseudo));
  return [text, byName(Reason, t.reasons, reason)].filter(Boolean).join(" ");
}

interface Props {
  readonly village: Village;
  /** Undefined in the notes, which keep the button so as to look like a chat. */
  readonly conversation: Conversation | undefined;
}

/** Only at a table with bots, which understand nothing else. */
export function PhraseButton({ village, conversation }: Props): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const { seats, me, account } = village.view;
  if (account || !me || !seats.some(({ bot }) => bot)) return null;
  return (
    <>
      <Button
        size="small"
        aria-disabled={!conversation?.typed.canPost}
        onClick={() => setOpen(conversation?.typed.canPost ?? false)}
      >
        {t.phrase}
      </Button>
      {isOpen && conversation && (
        <PhraseDialog village={village} conversation={conversation} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

function PhraseDialog({
  village,
  conversation,
  onClose,
}: Props & { conversation: Conversation; onClose(): void }): JSX.Element {
  const { matchId, step, view, table } = village;
  const say = deduction.useCommand("say");
  const claims = valuesOf(Claim).filter((each) => !conversation.isPublic || !AMONG_ALLIES.includes(each));
  const living = view.seats.filter(({ alive }) => alive).map(({ seat }) => seat);
  const [claim, setClaim] = useState<Claim>(conversation.isPublic ? Claim.ACCUSE : Claim.TARGET);
  const [seat, setSeat] = useState(living.find((each) => each !== view.me?.seat) ?? 0);
  const [other, setOther] = useState(NOBODY);
  const [pseudo, setPseudo] = useState(table.pseudos[0] ?? "");
  const [signedAs, keepSignature] = useSignature(conversation.typed.signatures);

  const seats = WITH_TWO_SEATS.includes(claim) && other !== NOBODY && other !== seat ? [seat, other] : [seat];
  const statement = Statement.create({
    claim,
    seats: WITH_NO_SEAT.includes(claim) ? [] : seats,
    pseudo: WITH_PSEUDO.includes(claim) ? pseudo : "",
  });
  const submit = async (): Promise<void> => {
    keepSignature(signedAs);
    if (await say.run({ matchId, step: step.number, chat: conversation.chat, statement, signedAs })) onClose();
  };
  return (
    <Confirm title={t.phrase} action={t.say} pending={say.pending} onConfirm={submit} onClose={onClose}>
      <p class="small muted">{t.phraseAbout}</p>
      <Select
        label={t.what}
        value={claim}
        options={labelled(claims, (each) => byName(Claim, t.claims, each)?.("…", "…") ?? "")}
        onChange={setClaim}
      />
      {statement.seats.length > 0 && (
        <Select label={t.who} value={seat} options={labelled(living, village.name)} onChange={setSeat} />
      )}
      {WITH_TWO_SEATS.includes(claim) && (
        <Select
          label={`${t.who} (2)`}
          value={other}
          options={labelled([NOBODY, ...living], (each) => (each === NOBODY ? "—" : village.name(each)))}
          onChange={setOther}
        />
      )}
      {statement.pseudo && (
        <Select label={t.pseudo} value={pseudo} options={labelled(table.pseudos, pseudoName)} onChange={setPseudo} />
      )}
      {signedAs && (
        <Select
          label={t.signAs}
          value={signedAs}
          options={labelled(table.pseudos, pseudoName)}
          onChange={keepSignature}
        />
      )}
      <p class="chat-quote">{statementText(statement, village)}</p>
    </Confirm>
  );
}
