import { StudioServiceDefinition } from "@orrery/protocol/territory/v1/studio";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { orrery } from "#kit";
import { AS_TYPED, type Reading, type Review, type Uploaded } from "../use-sender.ts";
import { FilePreview } from "./file-preview.tsx";

interface Reviews {
  readonly ofFile: Review;
  /** Pasted text is shown only when there is something to ask about it. */
  readonly ofPasted: Review;
  readonly dialog: JSX.Element | undefined;
}

export function useReview(worldId: string, isOutline: boolean): Reviews {
  const [shown, setShown] = useState<{
    file: Uploaded;
    encoding: string;
    decide(reading: Reading | undefined): void;
  }>();
  const show = (file: Uploaded, encoding = ""): Promise<Reading | undefined> =>
    new Promise<Reading | undefined>((decide) => setShown({ file, encoding, decide })).finally(() =>
      setShown(undefined),
    );

  async function ofPasted(file: Uploaded): Promise<Reading | undefined> {
    const request = { ...file, ...AS_TYPED, worldId };
    const { sheet, problem, hasDoubtfulAnswers } = await orrery.call(StudioServiceDefinition, "previewFile", request);
    return (sheet && problem) || hasDoubtfulAnswers ? show(file, AS_TYPED.encoding) : AS_TYPED;
  }

  const dialog = shown && (
    <FilePreview
      key={shown.file.uploadId}
      request={{ ...shown.file, encoding: shown.encoding, worldId, isOutline }}
      onDecide={shown.decide}
    />
  );
  return { ofFile: show, ofPasted, dialog };
}
