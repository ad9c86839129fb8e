import { RefusalError, UPLOAD_PART_BYTES } from "@orrery/protocol";
import { StudioServiceDefinition } from "@orrery/protocol/territory/v1/studio";
import { isRefusal, upload } from "@orrery/sdk";
import { useState } from "preact/hooks";
import { language, orrery } from "#kit";
import { inWords } from "./studio.ts";

const MAX_FILE_BYTES = 32 * 2 ** 20;

export interface Sender<Report> {
  /** One file after another. False when any was refused. */
  send(files: readonly File[]): Promise<boolean>;
  /** The share of the file that has gone, while one is on its way. */
  readonly progress: number | undefined;
  readonly outcomes: readonly { readonly name: string; readonly report?: Report; readonly problem?: string }[];
}

type Sent = { uploadId: string; fileName: string; language: string };

export function useSender<Report>(read: (file: Sent) => Promise<Report>): Sender<Report> {
  const [progress, setProgress] = useState<number | undefined>(undefined);
  const [outcomes, setOutcomes] = useState<Sender<Report>["outcomes"]>([]);

  async function sendOne(file: File): Promise<Report> {
    if (file.size > MAX_FILE_BYTES) throw new RefusalError("too_large", "");
    const uploadId = await upload(new Uint8Array(await file.arrayBuffer()), (part) => {
      setProgress((part.index * UPLOAD_PART_BYTES) / Math.max(1, file.size));
      return orrery.call(StudioServiceDefinition, "uploadFile", { part });
    });
    setProgress(1);
    return read({ uploadId, fileName: file.name, language: language.value });
  }

  async function send(files: readonly File[]): Promise<boolean> {
    if (progress !== undefined) return false;
    let done: Sender<Report>["outcomes"] = [];
    setOutcomes(done);
    for (const file of files) {
      const outcome = await sendOne(file).then(
        (report) => ({ report }),
        (error) => ({ problem: isRefusal(error, "invalid_file") ? error.message : inWords(error) }),
      );
      done = [...done, { name: file.name, ...outcome }];
      setOutcomes(done);
    }
    setProgress(undefined);
    return done.every(({ report }) => report);
  }
  return { send, progress, outcomes };
}
