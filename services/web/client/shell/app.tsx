import type { JSX } from "preact";
import { Loading, profile } from "#kit";
import { Welcome } from "../account/welcome.tsx";
import { token } from "../kit/net/session.ts";
import { Toasts } from "../kit/ui/toasts.tsx";
import "./app.css";
import { ConnectionBadge, Header } from "./header.tsx";
import { Routes } from "./routes.tsx";

/** A visitor is welcomed at any address, and then finds the screen that their link led to. */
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
            {token.value ? <Loading /> : <Welcome />}
          </main>
        </div>
      )}
      <Toasts />
    </>
  );
}
