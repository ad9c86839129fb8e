import { Chat, StepKind } from "@orrery/protocol/deduction/v1/play";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Select } from "#kit";
import type { Village } from "../match/village.ts";
import { statementText } from "../talk/statement-text.ts";
import { periodName } from "../words/terms.ts";
import { t } from "./messages.ts";

/** One seat's set phrases in the square, oldest first, so that a story that changes can be caught. */
export function Testimony({ village }: { village: Village }): JSX.Element {
  const { seats, chats } = village.view;
  const [chosen, setChosen] = useState("");
  const square = chats.find(({ chat }) => chat === Chat.SQUARE)?.lines ?? [];
  const said = square.filter(({ signature }) => String(signature?.seat) === chosen);
  const options = seats.map(({ seat }) => ({ value: String(seat), label: village.name(seat) }));
  return (
    <div class="lyc-period lyc-testimony">
      <Select
        label={t.testimony}
        value={chosen}
        options={[{ value: "", label: t.whose }, ...options]}
        onChange={(value) => setChosen(value)}
      />
      {chosen && said.length === 0 && <p class="muted">{t.saidNothing}</p>}
      {said.map(({ day, statement }, index) => (
        <p key={index}>
          <span class="muted">{periodName(StepKind.LYNCH, day)} ·</span>{" "}
          {statement && statementText(statement, village)}
        </p>
      ))}
    </div>
  );
}
