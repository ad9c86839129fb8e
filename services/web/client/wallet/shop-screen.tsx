import type { ShopItem } from "@orrery/protocol/wallet/v1/wallet";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Coins, Confirm, Icon, type ItemKind, Loaded, lookUp, Sparks, toast } from "#kit";
import { wallet } from "#wallet/wallet.ts";
import { games } from "../shell/games.ts";
import { avatarItems } from "./avatar-items.tsx";
import { t } from "./messages.ts";
import { balance } from "./purse.tsx";
import { WalletFrame } from "./wallet-frame.tsx";

export default function ShopScreen(): JSX.Element {
  const shop = wallet.useView("getShop", {});
  const kinds = useItemKinds();
  return (
    <WalletFrame>
      <Loaded from={shop}>
        {({ items }) =>
          Object.entries(kinds).map(([name, kind]) => (
            <Shelf key={name} kind={kind} items={items.filter((item) => item.kind === name)} />
          ))
        }
      </Loaded>
    </WalletFrame>
  );
}

function useItemKinds(): Record<string, ItemKind> {
  const [kinds, setKinds] = useState<Record<string, ItemKind>>({ avatar: avatarItems });
  useEffect(() => {
    for (const [name, load] of games.flatMap((game) => Object.entries(game.itemKinds ?? {}))) {
      load().then((module) => setKinds((known) => ({ ...known, [name]: module.default })));
    }
  }, []);
  return kinds;
}

function Shelf({ kind, items }: { kind: ItemKind; items: ShopItem[] }): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <section class="stack">
      <div>
        <h2>{kind.text.title}</h2>
        <p class="small muted">{kind.text.about}</p>
      </div>
      <ul class="shelf">
        {items.map((item) => (
          <Ware key={item.itemId} kind={kind} item={item} />
        ))}
      </ul>
    </section>
  );
}

function Ware({ kind, item: { itemId, price, owned } }: { kind: ItemKind; item: ShopItem }): JSX.Element {
  const buy = wallet.useCommand("buyItem");
  const [step, setStep] = useState<"looking" | "confirming" | "bought">("looking");
  const name = lookUp(kind.names, itemId) ?? itemId;
  const left = (balance.value ?? price) - price;

  async function pay(): Promise<void> {
    const isPaid = await buy.run({ itemId });
    setStep(isPaid ? "bought" : "looking");
    if (isPaid) toast(t.bought(name), "good");
  }

  return (
    <li class="ware panel">
      <kind.Art itemId={itemId} />
      <h3>{name}</h3>
      {owned && kind.Owned && <kind.Owned itemId={itemId} />}
      {owned && !kind.Owned && <span class="chip good">{t.owned}</span>}
      {!owned && (
        <Button
          kind={left < 0 ? "plain" : "primary"}
          label={t.buyFor(name, price)}
          onClick={() => (left < 0 ? toast(t.short(-left)) : setStep("confirming"))}
        >
          {left < 0 && <Icon name="lock" />}
          <Coins amount={price} />
        </Button>
      )}
      {step === "bought" && <Sparks />}
      {step === "confirming" && !owned && (
        <Confirm title={name} action={t.buy} pending={buy.pending} onConfirm={pay} onClose={() => setStep("looking")}>
          <div class="stack centred">
            <kind.Art itemId={itemId} />
            <Coins amount={price} />
            <p class="muted">{left < 0 ? t.short(-left) : t.leaves(left)}</p>
          </div>
        </Confirm>
      )}
    </li>
  );
}
