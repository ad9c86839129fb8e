import { readSettings, wholeNumberSetting } from "@orrery/process";
import { RewardEarned } from "@orrery/protocol/platform/v1/rewards";
import { WalletServiceDefinition } from "@orrery/protocol/wallet/v1/wallet";
import { isRefusal, RefusalError, runService, type Service } from "@orrery/runtime";
import { Festivals, migrations, type Tables } from "./handlers/festivals.ts";
import { sumEarnings } from "./projections/earnings.ts";
import { allEntries, findLedgerProblems, ledger, listEntries } from "./projections/ledger.ts";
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
    service.personalData.add("account", {
      async export(playerId) {
        const { balance, items } = await accounts.read(playerId);
        return { balance, items, entries: await entries.read((db) => allEntries(db, playerId)) };
      },
    });
    service.check("ledger", () => entries.read(findLedgerProblems));

    service.react(RewardEarned, async (reward, call, { atMs }) => {
      const terms = { earnedAtMs: atMs, dailyCap, festivals: await festivals.knownAt(atMs) };
      try {
        await accounts.execute(call, reward.playerId, { type: "PayReward", reward, ...terms });
      } catch (error) {
        if (!isRefusal(error, "already_done")) throw error;
      }
    });

    service.serve(WalletServiceDefinition, {
      getBalance: (_, { playerId }) => accounts.view(playerId, ({ balance }) => ({ balance })),
      async listEntries(request, { playerId }) {
        const all = await festivals.list();
        return entries.read((db) => listEntries(db, playerId, request, all));
      },
      getEarnings: (request, { playerId }) => entries.read((db) => sumEarnings(db, playerId, request)),
      async listFestivals(_, { playerId }) {
        const open = (await festivals.list()).filter(({ endsAtMs }) => endsAtMs > Date.now());
        const { festivalIds } = await accounts.read(playerId);
        return {
          festivals: open,
          wonIds: festivalIds.filter((id) => open.some(({ festivalId }) => festivalId === id)),
        };
      },
      scheduleFestival: (request, call) => festivals.schedule(request, call),
      endFestival: ({ festivalId }) => festivals.end(festivalId).then(() => ({})),
      describeFestivals: async () => ({ festivals: await festivals.list() }),
      getShop: (_, { playerId }) =>
        accounts.view(playerId, ({ items }) => ({
          items: shop.map(({ id, kind, price }) => ({ itemId: id, kind, price, owned: items.includes(id) })),
        })),
      buyItem({ itemId }, call) {
        const { playerId } = call;
        const item = shop.find(({ id }) => id === itemId);
        if (!item) throw new RefusalError("item_not_found", "The shop does not sell this.");
        return accounts.execute(call, playerId, { type: "BuyItem", playerId, item }, ({ balance }) => ({ balance }));
      },
      correctBalance: ({ playerId, ...correction }, call) =>
        accounts.execute(call, playerId, { type: "CorrectBalance", ...correction }, ({ balance }) => ({ balance })),
      spendCoins: ({ playerId, ...payment }, call) =>
        accounts.execute(call, playerId, { type: "SpendCoins", ...payment }, ({ balance }) => ({ balance })),
    });
  },
});
