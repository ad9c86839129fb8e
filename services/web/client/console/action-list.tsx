import type { ListActionsResponse, LoggedAction } from "@orrery/protocol/console/v1/console";
import type { JSX } from "preact";
import { defineMessages, formatDateTime, Loaded, lookUp, type Remote } from "#kit";
import { operate } from "./console.ts";
import { Missing, PlayerLink, StreamLink } from "./frame.tsx";
import { Pages } from "./pages.tsx";

const t = defineMessages({
  en: { none: "Nothing yet.", commandLine: "Command line", ok: "Done", unfinished: "Not finished", by: "by" },
  fr: { none: "Rien pour l’instant.", commandLine: "Ligne de commande", ok: "Fait", unfinished: "Inachevé", by: "par" },
});

const methods = defineMessages({
  en: {
    BanPlayer: "Ban",
    UnbanPlayer: "Ban lifted",
    SetRole: "Change of role",
    CorrectBalance: "Correcting entry",
    ResetPassword: "Password reset",
    BeginExport: "Data export",
    ErasePlayer: "Account erased",
    DismissReport: "Report dismissed",
    RemoveLine: "Chat line removed",
    RevealNeighbours: "Conversation shown",
    Rebuild: "Rebuild",
    RetryParked: "Retry of parked events",
    Replay: "Stream opened",
    ScheduleFestival: "Festival scheduled",
    EndFestival: "Festival ended",
    ImportSet: "Card set imported",
    ImportWorld: "World imported",
    HandOverWorld: "World handed over",
    DeleteWorld: "World deleted",
    ImportQuestions: "Questions imported",
  },
  fr: {
    BanPlayer: "Bannissement",
    UnbanPlayer: "Bannissement levé",
    SetRole: "Changement de rôle",
    CorrectBalance: "Écriture de correction",
    ResetPassword: "Mot de passe réinitialisé",
    BeginExport: "Export des données",
    ErasePlayer: "Compte effacé",
    DismissReport: "Signalement classé",
    RemoveLine: "Message supprimé",
    RevealNeighbours: "Conversation affichée",
    Rebuild: "Reconstruction",
    RetryParked: "Reprise des événements mis de côté",
    Replay: "Flux ouvert",
    ScheduleFestival: "Festival programmé",
    EndFestival: "Festival terminé",
    ImportSet: "Jeu de cartes importé",
    ImportWorld: "Monde importé",
    HandOverWorld: "Monde transmis",
    DeleteWorld: "Monde supprimé",
    ImportQuestions: "Questions importées",
  },
});

export function ActionList({
  from,
  playerId = "",
}: {
  from: Remote<ListActionsResponse>;
  playerId?: string;
}): JSX.Element {
  const older = operate.useCommand("listActions");
  return (
    <Loaded from={from}>
      {(first) => (
        <Pages first={first} pending={older.pending} fetch={(pageToken) => older.run({ playerId, pageToken })}>
          {(pages) => (
            <>
              <Missing services={[...new Set(pages.flatMap(({ missing }) => missing))]} />
              {first.actions.length === 0 && <p class="muted">{t.none}</p>}
              <ol class="console-list">
                {pages.flatMap(({ actions }) => actions.map((each) => <Line key={each.action?.actionId} {...each} />))}
              </ol>
            </>
          )}
        </Pages>
      )}
    </Loaded>
  );
}

function Line({ service, action, reason }: LoggedAction): JSX.Element | null {
  if (!action) return null;
  const { method, operatorId, atMs, outcome } = action;
  const { player_id: playerId, stream, ...facts } = action.facts;
  const details = Object.entries(facts).map(([name, value]) => `${name}=${value}`);
  return (
    <li>
      <div>
        <p class="row">
          <strong>{lookUp(methods, method) ?? method}</strong>
          {playerId && <PlayerLink playerId={playerId} />}
          {stream ? (
            <StreamLink stream={stream} />
          ) : (
            <code class="muted">{(playerId ? details : [service, ...details]).join(" ")}</code>
          )}
        </p>
        {reason && (
          <p>
            <q dir="auto">{reason}</q>
          </p>
        )}
        <p class="row small muted">
          <span>{formatDateTime(atMs)}</span>
          {operatorId ? (
            <span class="console-by">
              {t.by} <PlayerLink playerId={operatorId} />
            </span>
          ) : (
            <span>{t.commandLine}</span>
          )}
          <span class={outcome === "ok" ? "good" : "bad"}>{outcome === "ok" ? t.ok : outcome || t.unfinished}</span>
        </p>
      </div>
    </li>
  );
}
