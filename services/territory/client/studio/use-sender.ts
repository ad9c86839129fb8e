import { RefusalError, UPLOAD_PART_BYTES } from "@orrery/protocol";
import type { SheetLayout } from "@orrery/protocol/territory/v1/sheet";
import { StudioServiceDefinition } from "@orrery/protocol/territory/v1/studio";
import { isRefusal, upload } from "@orrery/sdk";
import { useState } from "preact/hooks";
import { language, orrery } from "#kit";
import { inWords } from "./studio.ts";

const MAX_FILE_BYTES = 32 * 2 ** 20;

export interface Sender<Report> {
  /** One file after another. It gives the reports of those that were taken. Without a review, they are typed text. */
  send(files: readonly File[], review?: Review): Promise<Report[]>;
  /** The share of the file that has gone, while one is on its way. */
  readonly progress: number | undefined;
  readonly outcomes: readonly { readonly name: string; readonly report?: Report; readonly problem?: string }[];
}

export type Uploaded = { uploadId: string; fileName: string; language: string };

/** How a file is to be read. */
export type Reading = { encoding: string; layout?: SheetLayout };

/** Shows a file before it is stored. It gives undefined to leave the file out. */
export type Review = (file: Uploaded) => Promise<Reading | undefined>;

export const AS_TYPED: Reading = { encoding: "UTF-8" };
const asTyped: Review = async () => AS_TYPED;

export function useSender<Report>(read: (file: Uploaded & Reading) => Promise<Report>): Sender<Report> {
  const [progress, setProgress] = useState<number | undefined>(undefined);
  const [outcomes, setOutcomes] = useState<Sender<Report>["outcomes"]>([]);

  async function sendOne(file: File, review: Review): Promise<Report | undefined> {
    if (file.size > MAX_FILE_BYTES) throw new RefusalError("too_large", "");
    const uploadId = await upload(new Uint8Array(await file.arrayBuffer()), (part) => {
      setProgress((part.index * UPLOAD_PART_BYTES) / Math.max(1, file.size));
      return orrery.call(StudioServiceDefinition, "uploadFile", { part });
    });
    setProgress(1);
    const uploaded = { uploadId, fileName: file.name, language: language.value };
    const reading = await review(uploaded);
    return reading && read({ ...uploaded, ...reading });
  }

  async function send(files: readonly File[], review = asTyped): Promise<Report[]> {
    if (progress !== undefined) return [];
    let done: Sender<Report>["outcomes"] = [];
    setOutcomes(done);
    for (const file of files) {
      const outcome = await sendOne(file, review).then(
        (report) => report && { report },
        (error) => ({ problem: isRefusal(error, "invalid_file") ? error.message : inWords(error) }),
      );
      if (outcome) done = [...done, { name: file.name, ...outcome }];
      setOutcomes(done);
    }
    setProgress(undefined);
    return done.flatMap(({ report }) => (report ? [report] : []));
  }
  return { send, progress, outcomes };
}
