import type { JSX } from "preact";
import { LinkButton, Notice, Screen, words } from "#kit";
import type { ScreenLoader } from "#kit/game.ts";
import { matchPath } from "#kit/match-path.ts";
import { cameFrom, path } from "#kit/router.ts";
import { consoleScreens } from "../console/routes.ts";
import { games } from "./games.ts";
import { Home } from "./home.tsx";
import { Lazy } from "./lazy.tsx";
import { t } from "./messages.ts";

const playScreen: ScreenLoader = () => import("#lobby/play-screen.tsx");
const queueScreen: ScreenLoader = () => import("#lobby/queue/queue-screen.tsx");

const screens: [string, ScreenLoader][] = [
  ["/profile", () => import("../profile/history-screen.tsx")],
  ["/profile/achievements", () => import("../profile/achievements-screen.tsx")],
  ["/profile/leaderboards", () => import("../profile/leaderboards-screen.tsx")],
  ["/account", () => import("../account/account-screen.tsx")],
  ["/wallet", () => import("../wallet/history-screen.tsx")],
  ["/wallet/earnings", () => import("../wallet/earnings-screen.tsx")],
  ["/shop", () => import("../wallet/shop-screen.tsx")],
  ["/friends", () => import("#friends/friends-screen.tsx")],
  ["/friends/:code", () => import("#friends/link-screen.tsx")],
  ["/room/:code", () => import("#lobby/room-screen.tsx")],
  ["/play/:game", playScreen],
  ["/queue/:game", queueScreen],
  ["/queue/:game/with/:party", queueScreen],
  ["/queue/:game/friends", () => import("#lobby/queue/party-screen.tsx")],
  ...consoleScreens,
  ...games.flatMap((game) => Object.entries(game.screens)),
];

export function Routes(): JSX.Element {
  if (matchPath("/", path.value)) return <Home />;

  const game = games.find(({ name }) => matchPath(`/rules/${name}`, path.value));
  if (game?.rules) {
    return (
      <Screen
        key={game.name}
        title={t.rulesOf(game.tile?.text.title ?? "")}
        back={cameFrom() ?? `/${game.name}`}
        width="narrow"
      >
        <div class="panel prose">
          <Lazy load={game.rules} params={{}} />
        </div>
      </Screen>
    );
  }

  for (const [pattern, load] of screens) {
    const params = matchPath(pattern, path.value);
    if (params) return <Lazy key={path.value} load={load} params={params} />;
  }

  const inRooms = games.find(({ name, room }) => room && matchPath(`/${name}`, path.value));
  if (inRooms) return <Lazy key={path.value} load={playScreen} params={{ game: inRooms.name }} />;

  return (
    <Screen title={t.lostTitle} hideTitle>
      <Notice text={t.lost}>
        <LinkButton kind="primary" href="/">
          {words.home}
        </LinkButton>
      </Notice>
    </Screen>
  );
}
