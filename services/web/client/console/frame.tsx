import type { ComponentChildren, JSX } from "preact";
import { LinkButton, lookUp, Notice, Player, Problem, Screen, Tabs, words } from "#kit";
import { titleOf } from "#lobby/game-hook.ts";
import "./console.css";
import { isOperator, refusals } from "./console.ts";
import { t } from "./messages.ts";
import { ServerProblems } from "./server-problems.tsx";
import { kinds } from "./stream-messages.ts";

interface FrameProps {
  /** For a screen below one of the tabs. */
  readonly inner?: { readonly title: string; readonly back: string };
  readonly children: ComponentChildren;
}

/** The profile is live, so what a revoked operator was looking at leaves the screen. */
export function Frame({ inner, children }: FrameProps): JSX.Element {
  if (!isOperator()) {
    return (
      <Screen title={t.title} back="/account">
        <Notice text={refusals.forbidden}>
          <LinkButton href="/">{words.home}</LinkButton>
        </Notice>
      </Screen>
    );
  }
  const tabs = {
    "/console": t.health,
    "/console/players": t.players,
    "/console/reports": t.reports,
    "/console/matches": t.matches,
    "/console/log": t.log,
  };
  return (
    <Screen title={inner?.title ?? t.title} back={inner?.back ?? "/account"} class="console">
      {!inner && <Tabs label={t.title} tabs={tabs} />}
      <ServerProblems />
      {children}
    </Screen>
  );
}

export function Missing({ services }: { services: readonly string[] }): JSX.Element {
  return <Problem>{services.length > 0 && t.missing(services)}</Problem>;
}

export function PlayerLink({ playerId }: { playerId: string }): JSX.Element {
  return (
    <a class="console-player" href={`/console/players/${encodeURIComponent(playerId)}`}>
      <Player playerId={playerId} fallback={playerId.slice(0, 8)} size={24} />
    </a>
  );
}

export function StreamLink({ stream }: { stream: string }): JSX.Element {
  const [service = "", kind = "", id = ""] = stream.split(".");
  return (
    <a href={`/console/stream?${new URLSearchParams({ name: stream })}`} title={stream}>
      {`${titleOf(service)} · ${lookUp(kinds, kind) ?? kind} ${id.slice(0, 6)}`}
    </a>
  );
}
