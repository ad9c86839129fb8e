import type { Line } from "@orrery/protocol/deduction/v1/play";
import type { JSX } from "preact";
import { Portrait } from "../art/portrait.tsx";
import type { Village } from "../match/village.ts";
import { signerOf, statementText } from "./statement-text.ts";
import "./talk.css";

/** `hasFace` is for the square alone: in a private chat, a portrait would tell it from notes. */
export function Phrase({ village, line, hasFace }: { village: Village; line: Line; hasFace?: boolean }): JSX.Element {
  const { signature: { seat } = {}, statement } = line;
  const isMine = seat !== undefined && seat === village.view.me?.seat;
  return (
    <div class={isMine ? "lyc-phrase chat-line chat-line-mine" : "lyc-phrase chat-line"}>
      {hasFace && seat !== undefined && <Portrait face={village.face(seat)} />}
      <p class="chat-bubble">
        <span class="chat-name">{signerOf(line, village)}</span> {statement && statementText(statement, village)}
      </p>
    </div>
  );
}
