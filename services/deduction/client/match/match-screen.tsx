import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Screen, type ScreenProps, useBack, useKeys } from "#kit";
import { Turn } from "../prompt/turn.tsx";
import { News } from "../stage/news.tsx";
import { Ending } from "../story/ending.tsx";
import { Journal } from "../story/journal.tsx";
import { Latest } from "../story/latest.tsx";
import { Talk } from "../talk/talk.tsx";
import { useTalk } from "../talk/use-talk.ts";
import { FollowMatch } from "./follow-match.tsx";
import { recall } from "./memory.ts";
import { t } from "./messages.ts";
import { type Pane, PaneTabs } from "./panes.tsx";
import { CardDialog, Welcome } from "./role-card.tsx";
import { Sky, StepBar } from "./step-bar.tsx";
import type { Village } from "./village.ts";

export default function MatchScreen({ params }: ScreenProps<"matchId">): JSX.Element {
  return (
    <FollowMatch matchId={params.matchId}>
      {(village) =>
        village.view.account ? <Ending village={village} account={village.view.account} /> : <Play village={village} />
      }
    </FollowMatch>
  );
}

function Play({ village }: { village: Village }): JSX.Element {
  const { view, step, matchId } = village;
  // Each new step returns a phone to its question.
  const [chosen, setChosen] = useState<{ pane: Pane; step: number }>({ pane: "village", step: step.number });
  const pane = chosen.step === step.number || !view.prompt ? chosen.pane : "village";
  const [isCardOpen, setCardOpen] = useState(false);
  const talk = useTalk(village);
  const [heardAtMs, setHeardAtMs] = useState(0);
  const unread = pane === "chat" ? 0 : talk.publicTimesMs.filter((atMs) => atMs > heardAtMs).length;
  const isWelcoming = view.me && !recall(matchId).isWelcomed;
  const chat = useRef<HTMLElement>(null);
  useKeys({ c: () => setCardOpen(!isWelcoming) });

  useBack(() => show("village"), pane !== "village");

  // A hidden chat cannot follow its new lines.
  useLayoutEffect(() => {
    const log = chat.current?.querySelector("[role=log]");
    log?.scrollTo(0, log.scrollHeight);
  }, [pane]);

  function show(next: Pane): void {
    if (pane === "chat") setHeardAtMs(Math.max(0, ...talk.publicTimesMs));
    setChosen({ pane: next, step: step.number });
  }

  return (
    <Screen title="Lycantyr" hideTitle width="full" class={`lyc-match lyc-showing-${pane}`}>
      <Sky kind={step.kind} />
      <StepBar village={village} />
      <section class="lyc-pane lyc-pane-village" aria-label={t.village}>
        <Latest key={step.number} village={village} isLive />
        <Turn key={`${step.number}/${view.me?.seat}`} village={village} />
      </section>
      <section ref={chat} class="lyc-pane lyc-pane-chat" aria-label={t.chat}>
        <Talk village={village} talk={talk} />
      </section>
      <section class="lyc-pane lyc-pane-journal" aria-label={t.journal}>
        <Journal village={village} />
      </section>
      <PaneTabs pane={pane} unread={unread} onShow={show} onCard={view.me && (() => setCardOpen(true))} />
      {isWelcoming ? <Welcome village={village} /> : <News village={village} />}
      {isCardOpen && view.me && <CardDialog key={step.number} village={village} onClose={() => setCardOpen(false)} />}
    </Screen>
  );
}
