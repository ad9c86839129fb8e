import { Power } from "@orrery/protocol/deduction/v1/play";
import type { Prompt } from "@orrery/protocol/deduction/v1/view";
import type { JSX } from "preact";
import type { Village } from "../match/village.ts";
import { actionText } from "../words/powers.ts";
import { Asking, packBallots } from "./asking.tsx";
import { Frame } from "./frame.tsx";
import { t } from "./messages.ts";
import { useChoose } from "./use-choose.ts";

/** Everyone has a question, and only its words differ. */
export function NightTurn({ village, prompt }: { village: Village; prompt: Prompt }): JSX.Element {
  const { offers, chosen, ready } = prompt;
  const { send, isFinishing } = useChoose(village);
  if (!ready) {
    return (
      <Asking
        village={village}
        offers={offers}
        chosen={chosen}
        pending={isFinishing}
        isDiscreet
        onChange={(actions) => send({ actions, ready: false })}
        onDone={(actions) => send({ actions, ready: true })}
      />
    );
  }
  const hunts = offers.some((offer) => offer.power === Power.ATTACK);
  return (
    <Frame
      village={village}
      title={t.done}
      isDiscreet
      help={[hunts && packBallots(village), " ", t.doneHelp]}
      controls={{
        placeholder: chosen.map((action) => actionText(action, village)).join(" · ") || t.pass,
        second: { label: t.change, onClick: () => send({ actions: chosen, ready: false }) },
        main: { label: t.waiting },
      }}
    />
  );
}
