import type { JSX } from "preact";
import { useState } from "preact/hooks";
import "./tree.css";
import { brief } from "./words.ts";

/** What is no longer than this stays on one line. */
const SHORT = 36;
/** Those with more fields start closed, as do deep ones. */
const MAX_OPEN_FIELDS = 16;
const MAX_OPEN_DEPTH = 2;
const MAX_PREVIEW = 120;

interface Props {
  readonly value: unknown;
  /** What differs from it is marked. */
  readonly before?: unknown;
}

const isBranch = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

export function Tree({ value, before = value }: Props): JSX.Element {
  return (
    <div class="tree">
      {isBranch(value) ? <Fields {...{ value, before }} depth={0} /> : <code>{brief(value)}</code>}
    </div>
  );
}

function Fields({ value, before, depth }: Props & { value: object; depth: number }): JSX.Element {
  return (
    <>
      {Object.entries(value).map(([name, field]) => (
        <Field key={name} {...{ name, depth }} value={field} before={isBranch(before) ? before[name] : undefined} />
      ))}
    </>
  );
}

function Field({ name, value, before, depth }: Props & { name: string; depth: number }): JSX.Element {
  const [wantsOpen, setOpen] = useState<boolean>();
  const text = brief(value);
  const isChanged = value !== before && text !== brief(before);
  if (!isBranch(value) || text.length <= SHORT) {
    return (
      <div class="tree-line" data-changed={isChanged} title={isChanged ? `Was ${brief(before)}` : undefined}>
        <span class="tree-name">{name}</span> <span data-kind={typeof value}>{text}</span>
      </div>
    );
  }
  const size = Object.keys(value).length;
  const isOpen = wantsOpen ?? (depth < MAX_OPEN_DEPTH && size <= MAX_OPEN_FIELDS);
  return (
    <div>
      <button
        type="button"
        class="tree-line"
        aria-expanded={isOpen}
        data-changed={isChanged && !isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <span class="tree-name">{name}</span>{" "}
        <span class="muted">
          {Array.isArray(value) && `(${size}) `}
          {!isOpen && text.slice(0, MAX_PREVIEW)}
        </span>
      </button>
      {isOpen && (
        <div class="tree-fields">
          <Fields {...{ value, before }} depth={depth + 1} />
        </div>
      )}
    </div>
  );
}
