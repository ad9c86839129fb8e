import type { Relic } from "@orrery/protocol/battle/v1/cards";
import type { ComponentChildren, JSX } from "preact";
import { Glyph } from "../art/glyph.tsx";
import { say } from "../wording.ts";
import "./details.css";

interface OptionProps {
  readonly icon?: string;
  readonly title: string;
  readonly text: string;
  /** Why it cannot be chosen. */
  readonly problem?: string | false | undefined;
  readonly pending?: boolean;
  /** At its end, such as a price. */
  readonly children?: ComponentChildren;
  /** Without this it is only shown. */
  onChoose?(): void;
}

/** An item of a `battle-options` list. */
export function Option({ icon, title, text, problem, pending, children, onChoose }: OptionProps): JSX.Element {
  const content = (
    <>
      {icon && <Glyph icon={icon} />}
      <span class="battle-option-words">
        <b>{title}</b>
        <span class="small muted battle-rules-text">{text}</span>
        {problem && <span class="small bad">{problem}</span>}
      </span>
      {children}
    </>
  );
  if (!onChoose) return <li class="battle-option">{content}</li>;
  return (
    <li>
      <button type="button" class="battle-option" disabled={Boolean(problem)} aria-busy={pending} onClick={onChoose}>
        {content}
      </button>
    </li>
  );
}

export function RelicList({ relics }: { relics: readonly Relic[] }): JSX.Element {
  return (
    <ul class="battle-options">
      {relics.map(({ key, icon, name, text }) => (
        <Option key={key} icon={icon} title={say(name)} text={say(text)} />
      ))}
    </ul>
  );
}
