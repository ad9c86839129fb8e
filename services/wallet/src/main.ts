import { readSettings, wholeNumberSetting } from "@orrery/process";
import { WalletServiceDefinition } from "@orrery/protocol/wallet/v1/wallet";
import { runService, type Service } from "@orrery/runtime";
import { Festivals, migrations, type Tables } from "./handlers/festivals.ts";
import { addPersonalData } from "./handlers/personal-data.ts";
import { addReactions } from "./handlers/reactions.ts";
import { walletHandlers } from "./handlers/wallet.ts";
import { findLedgerProblems, ledger } from "./projections/ledger.ts";
import { account, MAX_BALANCE, uniqueKey } from "./rules/account.ts";
import { walletEvents } from "./rules/messages.ts";
import { loadShop } from "./seeds/shop.ts";

await runService({
  name: "wallet",
  events: walletEvents,
  publicEvents: ["ItemBought"],
  migrations,
  setUp(service: Service<Tables>) {
    const { ORRERY_DAILY_COIN_CAP: dailyCap } = readSettings({
      ORRERY_DAILY_COIN_CAP: wholeNumberSetting(0, MAX_BALANCE).default(100_000),
    });
    const shop = loadShop();
    const festivals = new Festivals(service);
    const accounts = service.streams({ kind: "account", rules: account, uniqueKey });
    const entries = service.project(ledger);
    addPersonalData(service, accounts, entries);
    service.check("ledger", () => entries.read(findLedgerProblems));
    addReactions(service, accounts, festivals, dailyCap);
    service.serve(WalletServiceDefinition, walletHandlers(accounts, entries, festivals, { shop, dailyCap }));
  },
});
