import { RefusalError, UPLOAD_PART_BYTES } from "@orrery/protocol";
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

/** Shows a file before it is stored. It gives the encoding to read it in, or undefined to leave the file out. */
export type Review = (file: Uploaded) => Promise<string | undefined>;

const asTyped: Review = async () => "UTF-8";

export function useSender<Report>(read: (file: Uploaded & { encoding: string }) => Promise<Report>): Sender<Report> {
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
    const encoding = await review(uploaded);
    return encoding === undefined ? undefined : read({ ...uploaded, encoding });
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
