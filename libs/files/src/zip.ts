import AdmZip from "adm-zip";
import type { UnusableFile } from "./report.ts";

/** Several times what the longest table that may be read takes. Pictures are never unpacked. */
const MAX_UNPACKED_BYTES = 64 * 2 ** 20;
const MAX_ENTRIES = 10_000;

/** What to say, in the words of the format that the archive holds. */
export interface ZipFaults {
  damaged(): UnusableFile;
  tooLarge(): UnusableFile;
}

/** The entries of a zip archive, unpacked on demand and within one budget. Their paths are in lower case. */
export class Zip {
  readonly #entries: Map<string, AdmZip.IZipEntry>;
  readonly #faults: ZipFaults;
  #bytesLeft = MAX_UNPACKED_BYTES;

  constructor(bytes: Uint8Array, faults: ZipFaults) {
    this.#faults = faults;
    const zip = this.#orDamaged(() => new AdmZip(Buffer.from(bytes)));
    if (zip.getEntryCount() > MAX_ENTRIES) throw faults.tooLarge();
    const entries = this.#orDamaged(() => zip.getEntries());
    this.#entries = new Map(entries.map((entry) => [entry.entryName.replaceAll("\\", "/").toLowerCase(), entry]));
  }

  get paths(): string[] {
    return [...this.#entries.keys()];
  }

  /** Undefined if there is no such entry, or it is empty. */
  unpack(path: string): Buffer | undefined {
    const entry = this.#entries.get(path.toLowerCase());
    if (!entry || entry.header.size === 0) return undefined;
    // An entry that understates its size fails as soon as it passes it.
    this.#bytesLeft -= Math.max(entry.header.size, entry.header.compressedSize);
    if (this.#bytesLeft < 0) throw this.#faults.tooLarge();
    return this.#orDamaged(() => entry.getData());
  }

  #orDamaged<Result>(read: () => Result): Result {
    try {
      return read();
    } catch {
      throw this.#faults.damaged();
    }
  }
}
