import { createCipheriv, createDecipheriv } from "node:crypto";

/** RFC 5649: the same input always gives the same output, and any other text fails to decrypt. */
const CIPHER = "id-aes256-wrap-pad";
const STANDARD_IV = Buffer.from("a65959a6", "hex");
/** Hexadecimal, since chat apps cut a link at a final hyphen and read underscores as emphasis. */
const SHARE_ID = /^([0-9a-f]{16}){2,23}$/;

export interface Link {
  readonly matchId: string;
  /** How often the match's links had been withdrawn when this one was made. */
  readonly edition: number;
}

export function shareIdOf(key: Buffer, { matchId, edition }: Link): string {
  const cipher = createCipheriv(CIPHER, key, STANDARD_IV);
  return Buffer.concat([cipher.update(edition > 0 ? `${matchId} ${edition}` : matchId), cipher.final()]).toString(
    "hex",
  );
}

/** Undefined for anything that `shareIdOf` did not make with this key. */
export function linkOf(key: Buffer, shareId: string): Link | undefined {
  if (!SHARE_ID.test(shareId)) return undefined;
  try {
    const decipher = createDecipheriv(CIPHER, key, STANDARD_IV);
    const text = Buffer.concat([decipher.update(shareId, "hex"), decipher.final()]).toString();
    const [matchId = "", edition = 0] = text.split(" ");
    return { matchId, edition: Number(edition) };
  } catch {
    return undefined;
  }
}
