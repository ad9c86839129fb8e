import type { JSX } from "preact";
import { LinkButton, Loaded, Screen, words } from "#kit";
import { battle } from "../battle.ts";
import { DailyPanel } from "../start/daily-panel.tsx";
import "../start/start.css";
import { text } from "../titles.ts";

export default function DailyScreen(): JSX.Element {
  const home = battle.useView("getHome", {});
  const rules = <LinkButton href="/rules/battle" icon="help" label={words.rules} />;
  return (
    <Screen title={text.title} back="/" width="narrow" actions={rules}>
      <Loaded from={home}>{(view) => view.daily && <DailyPanel home={view} daily={view.daily} />}</Loaded>
    </Screen>
  );
}
