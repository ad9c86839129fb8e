import { type Action, Power } from "@orrery/protocol/deduction/v1/play";
import type { ComponentChildren, JSX } from "preact";
import { deduction } from "../deduction.ts";
import { addNote } from "../match/memory.ts";
import type { Village } from "../match/village.ts";
import { entryText } from "../story/entry-text.ts";
import { actionText } from "../words/powers.ts";
import { Asking } from "./asking.tsx";
import { privateOffers } from "./day-offers.ts";

interface Props {
  readonly village: Village;
  readonly tools: ComponentChildren;
  /** What was last chosen here, and counts when the step closes. */
  readonly hidden: Action | undefined;
  onChoose(action: Action): void;
  onClose(): void;
}

/** Behind the lock, which looks like a night: a question for everyone, in small words. */
export function InPrivate({ village, tools, hidden, onChoose, onClose }: Props): JSX.Element {
  const { view, step, matchId } = village;
  const power = deduction.useCommand("usePower");
  const offers = privateOffers(view);
  const hints = view.journal.filter(({ fact, day }) => fact?.$case === "hint" && day >= step.day - 1).reverse();

  async function finish([action]: Action[]): Promise<void> {
    const offer = offers.find((each) => each.power === action?.power);
    if (action && offer?.instant) {
      if (!(await power.run({ matchId, step: step.number, action }))) return;
    } else if (action?.power === Power.SUSPECT) addNote(matchId, actionText(action, village));
    else if (action) onChoose(action);
    onClose();
  }

  return (
    <Asking
      village={village}
      offers={offers}
      chosen={hidden ? [hidden] : []}
      pending={power.pending}
      aside={hints.map((hint) => entryText(hint, village)).join(" ")}
      tools={tools}
      isDiscreet
      onDone={finish}
    />
  );
}
