import type { JSX } from "preact";
import { Glyph } from "../art/glyph.tsx";
import { t } from "./messages.ts";

const PANES = { village: "village", chat: "chat-bubble", journal: "scroll-unfurled" };
export type Pane = keyof typeof PANES;

interface Props {
  readonly pane: Pane;
  readonly unread?: number;
  /** Unset for someone who has no card. */
  readonly onCard?: (() => void) | undefined;
  onShow(pane: Pane): void;
}

/** A phone shows one pane at a time. A wide screen shows all three, and keeps only the card's tab. */
export function PaneTabs({ pane, unread = 0, onCard, onShow }: Props): JSX.Element {
  return (
    <nav class="lyc-tabs" aria-label={t.panes}>
      {(Object.keys(PANES) as Pane[]).map((each) => (
        <button key={each} type="button" aria-pressed={each === pane} onClick={() => onShow(each)}>
          <Glyph name={PANES[each]} />
          {t[each]}
          {each === "chat" && unread > 0 && <span class="lyc-unread" role="img" aria-label={t.unread(unread)} />}
        </button>
      ))}
      {onCard && (
        <button type="button" class="lyc-tab-card" aria-keyshortcuts="C" onClick={onCard}>
          <Glyph name="card-random" />
          {t.myCard}
        </button>
      )}
    </nav>
  );
}
