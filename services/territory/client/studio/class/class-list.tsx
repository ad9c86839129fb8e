import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { Button, Dialog, Problem } from "#kit";
import { unfinished } from "../unfinished.tsx";
import { type ClassProps, classroom } from "./classroom.ts";
import "./classroom.css";
import { t } from "./messages.ts";
import { pastedNames } from "./pasted-names.ts";

export function Names({ names }: { names: readonly string[] }): JSX.Element {
  return (
    <ul class="classroom-names">
      {names.map((name, at) => (
        <li key={at} class="chip">
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}

function ListDialog({ worldId, group, onClose }: ClassProps & { onClose(): void }): JSX.Element {
  const typed = unfinished<string>(`${worldId} class list`);
  const text = typed.get() ?? group.classList.join("\n");
  const names = pastedNames(text);
  const setting = classroom.useCommand("setClassList", { inline: true });
  const id = useId();

  async function save(): Promise<void> {
    if (!(await setting.run({ worldId, names }))) return;
    typed.set(undefined);
    onClose();
  }
  return (
    <Dialog title={t.list} onClose={onClose}>
      <div class="field">
        <label class="field-label" for={id}>
          {t.names}
        </label>
        <textarea
          id={id}
          class="input"
          rows={6}
          dir="auto"
          spellcheck={false}
          aria-describedby={`${id}-hint`}
          value={text}
          onInput={({ currentTarget }) => typed.set(currentTarget.value)}
        />
        <p id={`${id}-hint`} class="small muted">
          {t.namesHint}
        </p>
      </div>
      {names.join("\n") !== text.trim() && <Names names={names} />}
      <div class="studio-dialog-foot stack">
        <Problem>{setting.problem}</Problem>
        <Button kind="primary" pending={setting.pending} onClick={save}>
          {t.saveNames(names.length)}
        </Button>
      </div>
    </Dialog>
  );
}

export function ClassListPanel(props: ClassProps): JSX.Element {
  const { length } = props.group.classList;
  const [isOpen, setOpen] = useState(false);
  return (
    <section class="panel stack">
      <h2>{t.list}</h2>
      <p class={length > 0 ? "studio-figure" : "small muted"}>{length > 0 ? t.listed(length) : t.noList}</p>
      <Button icon="people" onClick={() => setOpen(true)}>
        {length > 0 ? t.editList : t.paste}
      </Button>
      {isOpen && <ListDialog {...props} onClose={() => setOpen(false)} />}
    </section>
  );
}
