import { HuntFileServiceDefinition } from "@orrery/protocol/territory/v1/hunt_file";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, Field, Form, language, navigate, orrery, Problem, toast } from "#kit";
import { download } from "../files.tsx";
import { LIMITS, wordsOf } from "../studio.ts";
import type { StepProps } from "../use-draft.ts";
import { exportProblem, hunts } from "./classroom.ts";
import { t } from "./messages.ts";

/** It starts again if the draft is edited meanwhile, as from another tab. */
async function huntFile(worldId: string): Promise<Blob> {
  const parts = [await orrery.call(HuntFileServiceDefinition, "exportHunt", { worldId })];
  for (let part = 1; part < (parts[0]?.partCount ?? 0); part++) {
    parts.push(await orrery.call(HuntFileServiceDefinition, "exportHunt", { worldId, part }));
  }
  if (parts.some(({ revision }) => revision !== parts[0]?.revision)) return huntFile(worldId);
  return new Blob(
    parts.map(({ data }) => data.slice()),
    { type: "application/json" },
  );
}

function CopyDialog({ draft, onClose }: StepProps & { onClose(): void }): JSX.Element {
  const copying = hunts.useCommand("copyHunt", { inline: true });
  const suggested = t.copyOf([...wordsOf(draft.title.name)].slice(0, LIMITS.name - t.copyOf("").length).join(""));
  async function copy(name: string): Promise<void> {
    const made =
      (await draft.saved()) && (await copying.run({ worldId: draft.worldId, name, language: language.value }));
    if (!made) return;
    toast(t.copied, "good");
    navigate(`/studio/${made.worldId}`);
  }
  return (
    <Dialog title={t.copy} onClose={onClose}>
      <Form onSubmit={(text) => copy(text("name"))}>
        <Field label={t.copyName} hint={t.reuseAbout} name="name" defaultValue={suggested} autocomplete="off" />
        <Problem>{copying.problem ?? draft.refusal}</Problem>
        <Button type="submit" kind="primary" pending={copying.pending}>
          {t.makeCopy}
        </Button>
      </Form>
    </Dialog>
  );
}

export function ReusePanel({ draft }: StepProps): JSX.Element {
  const [isCopying, setCopying] = useState(false);
  const [isExporting, setExporting] = useState(false);
  async function save(): Promise<void> {
    setExporting(true);
    await draft.saved();
    try {
      download(`${wordsOf(draft.title.name)}.hunt.json`, await huntFile(draft.worldId));
      toast(t.exported);
    } catch (error) {
      toast(exportProblem(error), "bad");
    }
    setExporting(false);
  }
  return (
    <section class="panel stack">
      <h2>{t.reuse}</h2>
      <p class="small muted">{t.reuseAbout}</p>
      <Button icon="plus" onClick={() => setCopying(true)}>
        {t.copy}
      </Button>
      <Button icon="download" pending={isExporting} onClick={save}>
        {t.exportFile}
      </Button>
      {isCopying && <CopyDialog draft={draft} onClose={() => setCopying(false)} />}
    </section>
  );
}
