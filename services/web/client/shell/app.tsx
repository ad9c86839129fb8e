import type { JSX } from "preact";
import { Loading, profile } from "#kit";
import { matchPath } from "#kit/match-path.ts";
import { token } from "#kit/net/session.ts";
import { path } from "#kit/router.ts";
import { Toasts } from "#kit/ui/toasts.tsx";
import { Welcome } from "../account/welcome.tsx";
import "./app.css";
import { ConnectionBadge, Header } from "./header.tsx";
import { Routes } from "./routes.tsx";

/** A visitor is welcomed at any address but a replay's, and then finds the screen that their link led to. */
export function App(): JSX.Element {
  const player = token.value ? profile.value : undefined;
  return (
    <>
      {player ? (
        <div key={token.value} class="app">
          <Header player={player} />
          <main>
            <Routes />
          </main>
        </div>
      ) : (
        <div class="app">
          <main>
            <ConnectionBadge />
            {token.value ? <Loading /> : matchPath("/:game/replay/:id", path.value) ? <Routes /> : <Welcome />}
          </main>
        </div>
      )}
      <Toasts />
    </>
  );
}
