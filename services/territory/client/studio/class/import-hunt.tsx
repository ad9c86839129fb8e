import { HuntFileServiceDefinition } from "@orrery/protocol/territory/v1/hunt_file";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button, navigate, orrery, toast } from "#kit";
import { Reports } from "../files.tsx";
import { useSender } from "../use-sender.ts";
import { t } from "./messages.ts";

/** Every picture in it is decoded again. */
const TIMEOUT_MS = 10 * 60_000;

export function ImportHunt(): JSX.Element {
  // Held here, or Safari may collect it while the file is being chosen.
  const chooser = useRef<HTMLInputElement | undefined>(undefined);
  const sender = useSender(async ({ uploadId, language }) => {
    const made = await orrery.call(
      HuntFileServiceDefinition,
      "importHunt",
      { uploadId, language },
      { timeoutMs: TIMEOUT_MS },
    );
    toast(t.imported, "good");
    navigate(`/studio/${made.worldId}`);
    return { skipped: [], skippedCount: 0, notes: [] };
  });
  function choose(): void {
    chooser.current = Object.assign(document.createElement("input"), { type: "file" });
    chooser.current.onchange = () => sender.send([...(chooser.current?.files ?? [])]);
    chooser.current.click();
  }
  return (
    <section class="panel stack">
      <p class="small muted">{t.importHint}</p>
      <Button pending={sender.progress !== undefined} onClick={choose}>
        {t.importFile}
      </Button>
      <Reports sender={sender} summary={() => t.imported} />
    </section>
  );
}
