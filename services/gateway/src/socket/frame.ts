import { encodeOnLoan } from "@orrery/protocol";
import { ClientFrame, ServerFrame } from "@orrery/protocol/platform/v1/socket";

/** The first byte of a binary message that has one frame, and the two marks of a longer length (RFC 6455, 5.2). */
const WHOLE_BINARY = 0x82;
const TWO_BYTE_LENGTH = 126;
const EIGHT_BYTE_LENGTH = 127;

/** Undefined for anything but a whole frame that holds a message. */
export function decodeFrame(bytes: Uint8Array): ClientFrame["message"] {
  try {
    return ClientFrame.decode(bytes).message;
  } catch {
    return undefined;
  }
}

/** With its WebSocket header. `ws` would write the header and the payload apart, which costs Node far more. */
export function encodeFrame(frame: ServerFrame, allocate = Buffer.allocUnsafe): Buffer {
  const payload = encodeOnLoan(ServerFrame, frame);
  const { length } = payload;
  const headerBytes = length < TWO_BYTE_LENGTH ? 2 : length < 2 ** 16 ? 4 : 10;
  const bytes = allocate(headerBytes + length);
  bytes[0] = WHOLE_BINARY;
  if (headerBytes === 2) bytes[1] = length;
  else if (headerBytes === 4) bytes.writeUInt16BE(length, bytes.writeUInt8(TWO_BYTE_LENGTH, 1));
  else bytes.writeBigUInt64BE(BigInt(length), bytes.writeUInt8(EIGHT_BYTE_LENGTH, 1));
  bytes.set(payload, headerBytes);
  return bytes;
}
