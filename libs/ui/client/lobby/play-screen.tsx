import type { JSX } from "preact";
import { LinkButton, Screen, type ScreenProps, words } from "#kit";
import { gameNamed, titleOf } from "./game-hook.ts";
import { PlayMenu } from "./play-menu.tsx";

export default function PlayScreen({ params: { game } }: ScreenProps<"game">): JSX.Element {
  const { tile, rules } = gameNamed(game) ?? {};
  return (
    <Screen
      title={titleOf(game)}
      back="/"
      actions={rules && <LinkButton href={`/rules/${game}`} icon="help" label={words.rules} />}
    >
      {tile && (
        <div class="play-banner">
          <img src={tile.art} alt="" width="480" height="300" />
          <div>
            <p class="eyebrow">{tile.text.players}</p>
            <p>{tile.text.tagline}</p>
          </div>
        </div>
      )}
      <PlayMenu game={game} />
    </Screen>
  );
}
