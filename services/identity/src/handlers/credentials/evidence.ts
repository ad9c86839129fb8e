import { RefusalError } from "@orrery/runtime";
import type { Db } from "../tables.ts";

/** A proof that has passed its slow checks, which are made outside any transaction. */
export interface Evidence {
  readonly playerId: string;
  /** Uses it up, with the account locked. It refuses if the credential has been used or removed meanwhile. */
  spend(transaction: Db): Promise<void>;
}

export const wrongProof = (message: string): RefusalError => new RefusalError("wrong_credentials", message);
