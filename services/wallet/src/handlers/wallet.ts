import type { WalletServiceDefinition } from "@orrery/protocol/wallet/v1/wallet";
import type { Handlers, ReadModel, StreamsOf } from "@orrery/runtime";
import { RefusalError } from "@orrery/runtime";
import { achievementsOf } from "../projections/achievements.ts";
import { sumEarnings } from "../projections/earnings.ts";
import type { LedgerTables } from "../projections/ledger.ts";
import { listEntries } from "../projections/ledger.ts";
import type { account } from "../rules/account.ts";
import { allowanceView } from "../rules/allowance.ts";
import type { Item } from "../rules/messages.ts";
import type { Festivals } from "./festivals.ts";

export type Accounts = StreamsOf<typeof account>;

export function walletHandlers(
  accounts: Accounts,
  entries: ReadModel<LedgerTables>,
  festivals: Festivals,
  { shop, dailyCap }: { shop: readonly Item[]; dailyCap: number },
): Handlers<WalletServiceDefinition> {
  return {
    getBalance: (_, { playerId }) => accounts.view(playerId, ({ balance }) => ({ balance })),
    getAllowance: (_, { playerId }) =>
      accounts.view(playerId, ({ allowance }) => allowanceView(allowance, dailyCap, Date.now())),
    async listEntries(request, { playerId }) {
      const all = await festivals.list();
      return entries.read((db) => listEntries(db, playerId, request, all));
    },
    getEarnings: (request, { playerId }) => entries.read((db) => sumEarnings(db, playerId, request)),
    listAchievements: async (_, { playerId }) => ({
      achievements: await entries.read((db) => achievementsOf(db, playerId)),
    }),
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
  };
}
