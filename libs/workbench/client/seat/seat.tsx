import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { connection, type Game, Icon, Loading, Notice, navigate, profile, Screen, type ScreenProps, words } from "#kit";
import type { ScreenLoader } from "#kit/game.ts";
import { matchPath } from "#kit/match-path.ts";
import { path } from "#kit/router.ts";
import { Toasts } from "#kit/ui/toasts.tsx";
import { useRoom } from "#lobby";
import "./seat.css";

type Named = Game & { readonly name: string };

/** A game's own screens, with no shell around them. Any address that is not the game's leads to the match. */
export function Seat({ game }: { game: Named }): JSX.Element {
  const { room } = useRoom("room");
  const matchId = room?.match?.matchId ?? room?.lastMatchId;
  const screen = screenAt(game, path.value);
  const toMatch = (): void => {
    if (matchId && game.room) navigate(game.room.match(matchId), { replace: true });
  };
  useEffect(toMatch, [matchId]);
  useEffect(() => (screen ? undefined : toMatch()), [path.value]);

  return (
    <div class="seat">
      {connection.value === "offline" && (
        <p class="seat-offline chip" role="status">
          <Icon name="offline" /> Offline
        </p>
      )}
      <main>{(profile.value && matchId && screen) || <Loading />}</main>
      <Toasts />
    </div>
  );
}

function screenAt({ name, screens, rules }: Named, shown: string): JSX.Element | undefined {
  if (rules && matchPath(`/rules/${name}`, shown)) {
    return (
      <Screen title={words.rules} back="/" width="narrow">
        <div class="panel prose">
          <Loaded load={rules} params={{}} />
        </div>
      </Screen>
    );
  }
  const found = Object.entries(screens).flatMap(([pattern, load]) => {
    const params = matchPath(pattern, shown);
    return params ? <Loaded key={shown} {...{ load, params }} /> : [];
  });
  return found[0];
}

function Loaded({ load, params }: ScreenProps & { load: ScreenLoader }): JSX.Element {
  const [module, setModule] = useState<Awaited<ReturnType<ScreenLoader>>>();
  const [crash] = useErrorBoundary((error) => reportError(error));
  useEffect(() => {
    let isWanted = true;
    load().then(setModule, (error) => isWanted && reportError(error));
    return () => {
      isWanted = false;
    };
  }, [load]);
  if (crash) return <Notice text="This screen threw an error. Mend it, and save." />;
  const Shown = module?.default as ComponentType<ScreenProps> | undefined;
  return Shown ? <Shown params={params} /> : <Loading />;
}
