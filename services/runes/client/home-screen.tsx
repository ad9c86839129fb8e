import { Element } from "@orrery/protocol/runes/v1/elements";
import type { JSX } from "preact";
import { LinkButton, Screen, words } from "#kit";
import { PlayMenu } from "#lobby";
import { Glyph } from "./art/picture.tsx";
import art from "./art/tile.svg";
import "./home.css";
import { places } from "./text/places.ts";
import { text } from "./titles.ts";

const PLACES = [
  ["tutorial", Element.FIRE],
  ["sandbox", Element.GROWTH],
  ["codex", Element.STASIS],
] as const;

export default function HomeScreen(): JSX.Element {
  return (
    <Screen title={text.title} back="/" actions={<LinkButton href="/rules/runes" icon="help" label={words.rules} />}>
      <div class="play-banner">
        <img src={art} alt="" width="480" height="300" />
        <div>
          <p class="eyebrow">{text.players}</p>
          <p>{text.tagline}</p>
        </div>
      </div>
      <div class="runes-places">
        {PLACES.map(([place, element]) => (
          <a key={place} class="panel" href={`/runes/${place}`}>
            <Glyph element={element} />
            <strong>{places[place]}</strong> <span class="muted">{places[`${place}About`]}</span>
          </a>
        ))}
      </div>
      <PlayMenu game="runes" />
    </Screen>
  );
}
