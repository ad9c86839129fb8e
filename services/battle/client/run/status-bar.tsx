import type { RunView } from "@orrery/protocol/battle/v1/run";
import type { ComponentChildren, JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { AnimatedNumber, Dialog, useKeys } from "#kit";
import { Glyph } from "../art/glyph.tsx";
import { ICONS } from "../art/icons.ts";
import { PileDialog, sortCards } from "../cards/card-grid.tsx";
import { Terms } from "../cards/details.tsx";
import { RelicList } from "../cards/option.tsx";
import { bannerThreat, describeThreat, isFelt, mostLost } from "../fight/loss.tsx";
import { StarCharts } from "../guide/star-charts.tsx";
import { names } from "../names.ts";
import { joined, say, sayTerm } from "../wording.ts";
import { MapChart } from "./map.tsx";
import { Menu } from "./menu.tsx";
import { t } from "./messages.ts";
import { cardsOf } from "./moves.ts";
import { Watching } from "./watching.ts";
import "./status-bar.css";

const SHOWN_RELIC_SLOTS = 4;

type Panel = "relics" | "deck" | "map" | "stars" | "menu";

export function StatusBar({ run }: { run: RunView }): JSX.Element {
  const [panel, setPanel] = useState<Panel | undefined>(undefined);
  const isWatched = useContext(Watching) !== undefined;
  const close = (): void => setPanel(undefined);
  useKeys({ d: () => setPanel("deck"), m: () => setPanel("map"), g: () => setPanel("stars") });
  return (
    <section class="battle-status" aria-label={t.status}>
      <Banner run={run} />
      <span class="battle-gold" role="img" aria-label={names.gold(run.gold)} title={names.gold(run.gold)}>
        <Glyph icon={ICONS.gold} />
        <AnimatedNumber value={run.gold} />
      </span>
      <button
        type="button"
        class="battle-relics"
        aria-label={`${names.relics} (${run.relics.length})`}
        onClick={() => setPanel("relics")}
      >
        {Array.from({ length: Math.max(SHOWN_RELIC_SLOTS, run.relics.length) }, (_, slot) => {
          const relic = run.relics[slot];
          return (
            <span
              key={relic?.key ?? slot}
              data-relic={relic?.key}
              title={relic && `${say(relic.name)}\n${say(relic.text)}`}
            >
              {relic && <Glyph icon={relic.icon} />}
            </span>
          );
        })}
      </button>
      <span class="battle-progress">
        {names.floor(run.floor)} · {names.score} {run.score}
      </span>
      <div class="battle-tools">
        <Tool icon={ICONS.hand} label={`${names.deck} ${run.deck.length}`} onClick={() => setPanel("deck")}>
          <b>{run.deck.length}</b>
        </Tool>
        <Tool icon={ICONS.map} label={t.map} onClick={() => setPanel("map")} />
        <Tool icon={ICONS.stars} label={names.stars} onClick={() => setPanel("stars")} />
        {!isWatched && <Tool icon={ICONS.menu} label={t.menu} onClick={() => setPanel("menu")} />}
      </div>
      {panel === "relics" && <RelicsDialog run={run} onClose={close} />}
      {panel === "deck" && <DeckDialog run={run} onClose={close} />}
      {panel === "menu" && <Menu run={run} onClose={close} />}
      {panel === "map" && run.map && (
        <Dialog title={say(run.map.name)} onClose={close}>
          <MapChart map={run.map} />
        </Dialog>
      )}
      {panel === "stars" && (
        <Dialog title={names.stars} wide onClose={close}>
          <StarCharts />
        </Dialog>
      )}
    </section>
  );
}

interface ToolProps {
  readonly icon: string;
  readonly label: string;
  readonly children?: ComponentChildren;
  onClick(): void;
}

export function Tool({ icon, label, children, onClick }: ToolProps): JSX.Element {
  return (
    <button type="button" class="battle-tool" aria-label={label} title={label} onClick={onClick}>
      <Glyph icon={icon} />
      {children}
    </button>
  );
}

function Banner({ run: { health, maxHealth, stage, combat } }: { run: RunView }): JSX.Element {
  const fight = stage?.$case === "fight" ? combat : undefined;
  const bannerShield = fight?.bannerShield ?? 0;
  const threat = fight && bannerThreat(fight);
  const label = joined([
    names.banner,
    names.healthOf(health, maxHealth),
    bannerShield > 0 && `${sayTerm("shield")} ${bannerShield}`,
    threat && isFelt(threat) && describeThreat(threat),
  ]);
  return (
    <span class="battle-banner" role="img" aria-label={label} title={label} data-unit="0">
      <Glyph icon={ICONS.banner} />
      <HealthBar health={health} max={maxHealth} loss={threat ? mostLost(threat) : 0} />
      {bannerShield > 0 && (
        <b class="battle-banner-shield">
          <Glyph icon={ICONS.shield} />
          {bannerShield}
        </b>
      )}
    </span>
  );
}

/** The hatched end is the most that is about to be lost. */
export function HealthBar({ health, max, loss }: { health: number; max: number; loss: number }): JSX.Element {
  const share = (amount: number): string => `${(100 * Math.max(0, amount)) / Math.max(1, max)}%`;
  return (
    <span class="battle-health">
      <i style={{ width: share(health) }} />
      <i style={{ width: share(health - loss) }} />
      <b>
        {health}
        <span>/{max}</span>
      </b>
    </span>
  );
}

export function DeckDialog({ run, onClose }: { run: RunView; onClose(): void }): JSX.Element {
  return (
    <PileDialog title={names.deck} about={t.deckAbout} cards={sortCards(cardsOf(run, run.deck))} onClose={onClose} />
  );
}

function RelicsDialog({ run: { relics }, onClose }: { run: RunView; onClose(): void }): JSX.Element {
  return (
    <Dialog title={names.relics} onClose={onClose}>
      {relics.length === 0 && <p class="muted">{t.noRelics}</p>}
      <RelicList relics={relics} />
      <div class="battle-notes">
        <Terms ids={relics.flatMap(({ terms }) => terms)} />
      </div>
    </Dialog>
  );
}
