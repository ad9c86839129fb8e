import type { JSX } from "preact";
import { usePlayer } from "../net/use-player.ts";
import { defineMessages } from "../text/messages.ts";
import "./avatar.css";

const pictures = import.meta.glob<string>("./avatars/*.svg", { eager: true, import: "default" });

export const avatarNames = defineMessages({
  en: {
    "avatar-comet": "Comet",
    "avatar-moon": "Moon",
    "avatar-sun": "Sun",
    "avatar-saturn": "Saturn",
    "avatar-astrolabe": "Astrolabe",
    "avatar-owl": "Owl",
    "avatar-telescope": "Telescope",
    "avatar-dragon": "Dragon",
  },
  fr: {
    "avatar-comet": "Comète",
    "avatar-moon": "Lune",
    "avatar-sun": "Soleil",
    "avatar-saturn": "Saturne",
    "avatar-astrolabe": "Astrolabe",
    "avatar-owl": "Hibou",
    "avatar-telescope": "Télescope",
    "avatar-dragon": "Dragon",
  },
});

interface AvatarProps {
  readonly player: { readonly playerId?: string; readonly displayName?: string; readonly avatar?: string } | undefined;
  /** In pixels. `--size` does the same from CSS. */
  readonly size?: number;
}

/** A player's bought picture, or else their initial on a colour of their own. Show the name beside it. */
export function Avatar({ player, size }: AvatarProps): JSX.Element {
  const { playerId = "", displayName = "", avatar = "" } = player ?? {};
  const picture = pictures[`./avatars/${avatar}.svg`];
  // The golden angle sets ids that follow each other, as bots' do, far apart.
  const hue = [...playerId].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0) * 137) % 360, 0);
  return (
    <span
      class="avatar"
      aria-hidden="true"
      data-initial={picture ? undefined : initialOf(displayName)}
      style={{ "--hue": hue, "--size": size && `${size}px` }}
    >
      {picture && <img src={picture} alt="" />}
    </span>
  );
}

/** Avatar and name for a player id. `fallback` names an id that has no account, such as a bot's. */
export function Player(props: { playerId: string; fallback?: string; size?: number }): JSX.Element {
  const { playerId, fallback = "…", size } = props;
  const player = usePlayer(playerId) ?? { playerId, displayName: fallback };
  return (
    <span class="player">
      <Avatar player={player} size={size} />
      <bdi>{player.displayName}</bdi>
    </span>
  );
}

function initialOf(name: string): string {
  const first = Intl.Segmenter ? new Intl.Segmenter().segment(name).containing(0)?.segment : [...name][0];
  return first?.toUpperCase() ?? "";
}
