import { ClientFrame } from "@orrery/protocol/platform/v1/socket";

/** Undefined for anything but a whole frame that holds a message. */
export function decodeFrame(bytes: Uint8Array): ClientFrame["message"] {
  try {
    return ClientFrame.decode(bytes).message;
  } catch {
    return undefined;
  }
}
