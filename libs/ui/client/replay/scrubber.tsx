import type { ComponentChildren, JSX } from "preact";
import { formatNumber, Icon } from "#kit";
import { t } from "./messages.ts";
import { useShortcuts } from "./use-shortcuts.ts";
import type { Transport } from "./use-transport.ts";

export const PLAY = "M8 5l11 7-11 7z";
const PAUSE = "M7 5h3v14H7zm7 0h3v14h-3z";
const BACK = "M15 5l-7 7 7 7";
const FORWARD = "M9 5l7 7-7 7";
const FAR_BACK = "M18 5l-7 7 7 7M6 5v14";
const FAR_FORWARD = "M6 5l7 7-7 7M18 5v14";

interface ScrubberProps {
  readonly transport: Transport;
  /** The move on screen is not yet the one that was asked for. */
  readonly isBehind: boolean;
  readonly caption: ComponentChildren;
}

export function Scrubber({ transport, isBehind, caption }: ScrubberProps): JSX.Element {
  const { place, moves, isPlaying, speed, step, skipChapter } = transport;
  const [isFirst, isLast] = [place.move === 0, place.move === moves];
  useShortcuts(transport);
  return (
    <section class="replay-bar" aria-label={t.controls} aria-busy={isBehind}>
      <div class="replay-caption" aria-live={isPlaying ? "off" : "polite"}>
        <p>{caption}</p>
      </div>
      <div class="replay-track">
        <input
          type="range"
          min={0}
          max={moves}
          value={place.move}
          aria-label={t.move}
          aria-valuetext={t.moveOf(place.move, moves)}
          style={{ "--played": `${(100 * place.move) / Math.max(1, moves)}%` }}
          onInput={(event) => transport.jump(event.currentTarget.valueAsNumber)}
        />
        <span class="replay-count" aria-hidden="true" style={{ minWidth: `${2 * String(moves).length + 2}ch` }}>
          {place.move} / {moves}
        </span>
      </div>
      <div class="replay-keys">
        <Key path={FAR_BACK} label={t.earlier} shortcut="PageUp" isSpent={isFirst} press={() => skipChapter(-1)} />
        <Key path={BACK} label={t.previous} shortcut="ArrowLeft" isSpent={isFirst} press={() => step(-1)} />
        <Key
          path={isPlaying ? PAUSE : PLAY}
          label={isPlaying ? t.pause : t.play}
          shortcut="K"
          press={transport.toggle}
        />
        <Key path={FORWARD} label={t.next} shortcut="ArrowRight" isSpent={isLast} press={() => step(1)} />
        <Key path={FAR_FORWARD} label={t.later} shortcut="PageDown" isSpent={isLast} press={() => skipChapter(1)} />
        <button type="button" class="button button-quiet replay-speed" onClick={transport.changeSpeed}>
          <span class="visually-hidden">{t.speed} </span>×{formatNumber(speed)}
        </button>
      </div>
    </section>
  );
}

interface KeyProps {
  readonly path: string;
  readonly label: string;
  readonly shortcut: keyof typeof t.shortcuts;
  /** It has nowhere to go, but keeps the focus. */
  readonly isSpent?: boolean;
  press(): void;
}

function Key({ path, label, shortcut, isSpent, press }: KeyProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button button-round ${shortcut === "K" ? "button-primary" : "button-quiet"}`}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-disabled={isSpent}
      title={`${label} (${t.shortcuts[shortcut]})`}
      onClick={press}
    >
      <Icon path={path} />
    </button>
  );
}
