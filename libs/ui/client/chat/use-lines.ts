import type { ChatLine, ChatPage } from "@orrery/protocol/platform/v1/chat";
import { useRef, useState } from "preact/hooks";

export interface Lines extends ChatPage {
  addEarlier(page: ChatPage): void;
  /** Drops what is no longer in the live view, which a change of mute has put out of date. */
  forgetEarlier(): void;
}

/** The live view holds only the latest lines. This keeps those that slide out of it, and the pages asked for. */
export function useLines(latest: ChatPage | undefined): Lines {
  const known = useRef<ChatPage>({ lines: [], hasEarlier: false });
  const [, redraw] = useState({});
  const live: ChatLine[] = latest?.lines ?? [];
  const overlap = known.current.lines.findIndex(({ lineId }) => lineId === live[0]?.lineId);
  // With no overlap some lines were missed, and keeping the older ones would hide the gap.
  known.current =
    overlap > 0
      ? { ...known.current, lines: [...known.current.lines.slice(0, overlap), ...live] }
      : { lines: live, hasEarlier: latest?.hasEarlier ?? false };

  const replace = (page: ChatPage): void => {
    known.current = page;
    redraw({});
  };
  return {
    ...known.current,
    addEarlier: ({ lines, hasEarlier }) => replace({ lines: [...lines, ...known.current.lines], hasEarlier }),
    forgetEarlier: () => replace({ lines: [], hasEarlier: false }),
  };
}
