import { BotLevel, Settings } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { JSX } from "preact";
import { defineSetting, LinkButton, Screen, words } from "#kit";
import { PlayMenu } from "#lobby";
import { Glyph } from "./art/picture.tsx";
import art from "./art/tile.svg";
import { LEVELS, LevelChoice } from "./bot-level.tsx";
import "./home.css";
import { places } from "./text/places.ts";
import { text } from "./titles.ts";

const PLACES = [
  ["tutorial", Element.FIRE],
  ["puzzles", Element.STORM],
  ["sandbox", Element.GROWTH],
  ["codex", Element.STASIS],
] as const;

const level = defineSetting("runes.bots", BotLevel.APPRENTICE, LEVELS);

/** The longest turn allowed: a bot does not mind waiting while a player reads the spells. */
const SOLO_TURN_SECONDS = 120;

const encoded = (settings: Partial<Settings>): Uint8Array =>
  Settings.encode(Settings.create({ ...settings, botLevel: level.value })).finish();

export default function HomeScreen(): JSX.Element {
  return (
    <Screen title={text.title} back="/" actions={<LinkButton href="/rules/runes" icon="help" label={words.rules} />}>
      <div class="runes-home">
        <div class="runes-places">
          {PLACES.map(([place, element]) => (
            <a key={place} class="panel" href={`/runes/${place}`}>
              <Glyph element={element} />
              <strong>{places[place]}</strong> <span class="muted">{places[`${place}About`]}</span>
            </a>
          ))}
        </div>
        <LevelChoice value={level.value} onChange={(chosen) => (level.value = chosen)} />
        <PlayMenu game="runes" settings={encoded({})} soloSettings={encoded({ turnSeconds: SOLO_TURN_SECONDS })} />
        <div class="play-banner">
          <img src={art} alt="" width="480" height="300" />
          <div>
            <p class="eyebrow">{text.players}</p>
            <p>{text.tagline}</p>
          </div>
        </div>
      </div>
    </Screen>
  );
}
