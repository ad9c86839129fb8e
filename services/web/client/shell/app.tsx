import type { JSX } from "preact";
import { Loading, profile } from "#kit";
import { pinPath, type ScreenLoader } from "#kit/game.ts";
import { matchPath } from "#kit/match-path.ts";
import { token } from "#kit/net/session.ts";
import { path } from "#kit/router.ts";
import { Toasts } from "#kit/ui/toasts.tsx";
import { Welcome } from "../account/welcome.tsx";
import "./app.css";
import { Extra } from "./extra.tsx";
import { ConnectionBadge, Header } from "./header.tsx";
import { Lazy } from "./lazy.tsx";
import { Routes } from "./routes.tsx";

const friendNotices: ScreenLoader = () => import("#friends/notices.tsx");
const attendance: ScreenLoader = () => import("#push/attendance.tsx");

/** These change who is signed in, so they must outlast that change. */
const ENTRANCES: Partial<Record<string, ScreenLoader>> = {
  "/move": () => import("../account/move-screen.tsx"),
  "/sign-in/return": () => import("../account/provider-return-screen.tsx"),
};

function WithoutPlayer(): JSX.Element {
  const entrance = ENTRANCES[path.value];
  if (entrance) return <Lazy key={path.value} load={entrance} params={{}} />;
  if (token.value) return <Loading />;
  const pin = pinPath();
  const open = ["/:game/replay/:id", ...(pin ? [pin, `${pin}/:pin`] : [])];
  return open.some((pattern) => matchPath(pattern, path.value)) ? <Routes /> : <Welcome />;
}

/** A visitor is welcomed at any other address but a replay's or a PIN's, and then finds the screen that their link led to. */
export function App(): JSX.Element {
  const player = token.value && !ENTRANCES[path.value] ? profile.value : undefined;
  return (
    <>
      {player ? (
        <div key={token.value} class="app">
          <Header player={player} />
          <Extra load={friendNotices} />
          <Extra load={attendance} />
          <main>
            <Routes />
          </main>
        </div>
      ) : (
        <div class="app">
          <main>
            <ConnectionBadge />
            <WithoutPlayer />
          </main>
        </div>
      )}
      <Toasts />
    </>
  );
}
