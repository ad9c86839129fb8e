import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, plural } from "#kit";
import type { Snapshot } from "../../src/snapshot.ts";
import { act } from "./link.ts";

export function SaveTest({ bench, onClose }: { bench: Snapshot; onClose(): void }): JSX.Element {
  const [title, setTitle] = useState("");
  function save(event: Event): void {
    event.preventDefault();
    act({ type: "saveTest", title });
    onClose();
  }
  return (
    <Dialog title="Save as a test" onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <p class="muted">
          The test plays {plural(bench.position, "step")} from this seed, and expects the state that you see. It is a
          new file beside the rules.
        </p>
        <label class="field">
          <span class="field-label">What does it show?</span>
          <input
            class="input"
            required
            maxLength={120}
            pattern=".*\S.*"
            placeholder="a tie scores nothing"
            value={title}
            onInput={({ currentTarget }) => setTitle(currentTarget.value)}
          />
        </label>
        <Button kind="primary" type="submit">
          Save
        </Button>
      </form>
    </Dialog>
  );
}
