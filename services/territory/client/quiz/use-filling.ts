import type { MarkedQuestion } from "@orrery/protocol/territory/v1/play";
import { QuestionKind } from "@orrery/protocol/territory/v1/question_form";
import type { Response, ResponsePart } from "@orrery/protocol/territory/v1/response";
import { useEffect, useRef, useState } from "preact/hooks";
import { language, orrery } from "#kit";
import { readNumber, tidyTyped } from "../../src/shared/questions/index.ts";
import { kindOf, partsOf, type Shown } from "./marks.ts";
import { t } from "./messages.ts";

/** What has been filled in is sent this long before time runs out, so that it is marked and not lost. */
const LAST_CALL_MS = 800;

/** An answer as it is being given. */
export interface Filling {
  readonly question: Shown;
  readonly marked: MarkedQuestion | undefined;
  readonly parts: readonly ResponsePart[];
  /** It is on its way, or marked. */
  readonly isLocked: boolean;
  /** Why it was not sent. */
  readonly problem: string | undefined;
  set(parts: readonly ResponsePart[]): void;
  setPart(at: number, part: ResponsePart): void;
  /** Sends it, unless something in it looks like a slip that has not been pointed out yet. */
  check(): void;
  send(parts: readonly ResponsePart[]): void;
}

export const isFilled = (part: ResponsePart | undefined): boolean =>
  part?.choice !== undefined || tidyTyped(part?.text ?? "") !== "";

/** With a part for everything that is asked, blank or not. */
function whole(question: Shown, parts: readonly ResponsePart[]): ResponsePart[] {
  const { prompts = [], blanks = [] } = question.form ?? {};
  const asked = kindOf(question) === QuestionKind.ORDERING ? question.choices.length : prompts.length + blanks.length;
  return Array.from({ length: asked || parts.length }, (_, at) => (isFilled(parts[at]) ? { ...parts[at] } : {}));
}

function slipIn(question: Shown, parts: readonly ResponsePart[]): string | undefined {
  const unread = parts.find(({ text }, at) => {
    const blank = question.form?.blanks[at];
    return text && blank?.kind === QuestionKind.NUMBER && readNumber(text, language.value, [blank.unit]).length === 0;
  });
  if (unread) return t.notANumber(unread.text ?? "");
  return parts.every(isFilled) ? undefined : t.unfinished;
}

export function useFilling(
  question: Shown & { readonly dueAtMs?: number },
  marked: MarkedQuestion | undefined,
  onAnswer: (response: Response) => Promise<unknown>,
): Filling {
  const [draft, setDraft] = useState<readonly ResponsePart[]>([]);
  const [problem, setProblem] = useState<string>();
  const [isSent, setSent] = useState(false);
  const isLocked = marked !== undefined || isSent;

  function set(parts: readonly ResponsePart[]): void {
    if (isLocked) return;
    setDraft(parts);
    setProblem(undefined);
  }

  async function send(parts: readonly ResponsePart[]): Promise<void> {
    if (isLocked || !parts.some(isFilled)) return;
    set(parts);
    setSent(true);
    const tidied = whole(question, parts).map((part) => (part.text ? { text: tidyTyped(part.text) } : part));
    if (!(await onAnswer({ parts: tidied, language: language.value }))) setSent(false);
  }

  const lastCall = useRef(() => {});
  // A choice that was refused is not sent again behind the player's back.
  lastCall.current = () => void (kindOf(question) !== QuestionKind.CHOICE && send(draft));
  useEffect(() => {
    const leftMs = (question.dueAtMs ?? 0) - orrery.serverNowMs() - LAST_CALL_MS;
    if (leftMs <= 0) return undefined;
    const timer = setTimeout(() => lastCall.current(), leftMs);
    return () => clearTimeout(timer);
  }, [question.dueAtMs]);

  return {
    question,
    marked,
    parts: marked ? (partsOf(marked) ?? []) : draft,
    isLocked,
    problem,
    set,
    setPart: (at, part) => set(whole(question, []).map((_, other) => (other === at ? part : (draft[other] ?? {})))),
    check() {
      const slip = draft.some(isFilled) ? slipIn(question, whole(question, draft)) : t.nothingYet;
      if (slip && (slip !== problem || slip === t.nothingYet)) setProblem(slip);
      else void send(draft);
    },
    send: (parts) => void send(parts),
  };
}
