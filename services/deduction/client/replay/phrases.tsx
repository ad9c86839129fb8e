import type { ReplayFrame } from "@orrery/protocol/deduction/v1/deduction";
import type { JSX } from "preact";
import type { Village } from "../match/village.ts";
import { t as talk } from "../talk/messages.ts";
import { Phrase } from "../talk/phrase.tsx";
import { CHATS, type ChatName } from "../talk/use-talk.ts";
import { phrasesOf } from "./frame.ts";
import { t } from "./messages.ts";

/** Every chat that can be read from here, as one conversation. */
export function Phrases({ frame, village }: { frame: ReplayFrame; village: Village }): JSX.Element {
  const phrases = phrasesOf(frame);
  return (
    <>
      <h2>{talk.chats}</h2>
      <p class="small muted">{t.phrasesOnly}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="lyc-phrases" tabIndex={0}>
        <div>
          {phrases.map(({ chat, line }, index) => {
            const name = (Object.keys(CHATS) as ChatName[]).find((each) => CHATS[each] === chat);
            return (
              <div key={index}>
                {name && chat !== phrases[index - 1]?.chat && <h3 class="eyebrow">{talk.channels[name]}</h3>}
                <Phrase village={village} line={line} hasFace />
              </div>
            );
          })}
        </div>
      </div>
    </>
  );
}
