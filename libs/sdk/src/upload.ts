import { UPLOAD_PART_BYTES } from "@orrery/protocol";
import type { UploadPart } from "@orrery/protocol/platform/v1/upload";
import { newCommandId } from "./command-id.ts";

/** Sends a file through a method that takes an `UploadPart`, and gives the id by which a command can then name it. */
export async function upload(bytes: Uint8Array, send: (part: UploadPart) => Promise<unknown>): Promise<string> {
  const uploadId = newCommandId();
  const partCount = Math.max(1, Math.ceil(bytes.length / UPLOAD_PART_BYTES));
  // One at a time, so that on a slow link the socket's pings still get through.
  for (let index = 0; index < partCount; index++) {
    const data = bytes.subarray(index * UPLOAD_PART_BYTES, (index + 1) * UPLOAD_PART_BYTES);
    await send({ uploadId, index, totalBytes: bytes.length, data });
  }
  return uploadId;
}
