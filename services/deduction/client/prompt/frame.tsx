import type { ComponentChildren, JSX } from "preact";
import { Button, useTapGuard } from "#kit";
import { DistrictMap, type Picker } from "../match/district-map.tsx";
import type { Village } from "../match/village.ts";
import { t } from "./messages.ts";
import "./prompt.css";

export interface Press {
  readonly label: string;
  readonly pending?: boolean;
  /** Without it, the button is disabled. */
  readonly onClick?: (() => void) | undefined;
}

interface FrameProps {
  readonly village: Village;
  readonly title: string;
  /** Names what is asked, where two questions in a row may have one title. */
  readonly question?: string;
  readonly help: ComponentChildren;
  readonly picker?: Picker;
  /** Beside the words. */
  readonly tools?: ComponentChildren;
  /** Its words are secret. */
  readonly isDiscreet?: boolean | undefined;
  /** Without it the prompt only informs. */
  readonly controls?: {
    readonly placeholder: string;
    readonly options?: readonly { readonly value: string; readonly label: string }[];
    readonly value?: string | undefined;
    readonly second: Press;
    readonly main: Press;
    onPick?(value: string): void;
  };
}

/** The map and the prompt. Its parts have one size and one colour for every role: only their words differ. */
export function Frame(props: FrameProps): JSX.Element {
  const { village, title, question = title, help, picker, tools, isDiscreet, controls } = props;
  useTapGuard(question);
  return (
    <>
      <DistrictMap village={village} picker={picker} />
      <div class="lyc-prompt" data-discreet={isDiscreet}>
        <div class="lyc-prompt-words" aria-live="polite">
          <h3>{title}</h3>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <p key={title} class="lyc-prompt-help" tabIndex={0}>
            {help}
          </p>
        </div>
        {tools}
        {controls && (
          <div class="lyc-prompt-controls">
            <select
              key={controls.options ? "open" : "closed"}
              class="input"
              aria-label={t.choice}
              disabled={!controls.options}
              onChange={(event) => controls.onPick?.(event.currentTarget.value)}
            >
              <option value="" disabled selected={controls.value === undefined}>
                {controls.placeholder}
              </option>
              {controls.options?.map(({ value, label }) => (
                <option key={value} value={value} selected={value === controls.value}>
                  {label}
                </option>
              ))}
            </select>
            <PressButton {...controls.second} kind="plain" />
            <PressButton {...controls.main} kind="primary" />
          </div>
        )}
      </div>
    </>
  );
}

function PressButton({ label, pending, onClick, kind }: Press & { kind: "plain" | "primary" }): JSX.Element {
  return (
    <Button kind={kind} disabled={!onClick} pending={pending} onClick={onClick}>
      {label}
    </Button>
  );
}
