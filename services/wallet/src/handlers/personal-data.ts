import type { ReadModel, Service } from "@orrery/runtime";
import type { LedgerTables } from "../projections/ledger.ts";
import { allEntries } from "../projections/ledger.ts";
import type { Tables } from "./festivals.ts";
import type { Accounts } from "./wallet.ts";

export function addPersonalData(service: Service<Tables>, accounts: Accounts, entries: ReadModel<LedgerTables>): void {
  service.personalData.add("account", {
    async export(playerId) {
      const { balance, items } = await accounts.read(playerId);
      return { balance, items, entries: await entries.read((db) => allEntries(db, playerId)) };
    },
  });
}
