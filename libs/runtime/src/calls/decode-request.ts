import { BinaryReader } from "@bufbuild/protobuf/wire";
import { type Codec, RefusalError } from "@orrery/protocol";

/** Refuses broken UTF-8, and the NUL that PostgreSQL cannot store, so that no handler has to. */
class StrictReader extends BinaryReader {
  override string(): string {
    const text = super.string(true);
    if (text.includes("\0")) throw new Error("a text holds a NUL character");
    return text;
  }
}

export function decodeRequest<Request>(codec: Codec<Request>, body: Uint8Array): Request {
  try {
    return codec.decode(new StrictReader(body));
  } catch (error) {
    throw new RefusalError(
      "invalid_request",
      `The request is not a valid ${codec.$type}: ${(error as Error).message}.`,
    );
  }
}
