import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { replaceAddress, Select, screenPath } from "#kit";
import { titleOf } from "#lobby/game-hook.ts";
import { t } from "./messages.ts";

/** One of the games' `names`, where "" is every game. It stays in the address, so that going back finds it again. */
export function useGameChoice(names: readonly string[]): [name: string, control: JSX.Element] {
  const [asked, setAsked] = useState(() => new URLSearchParams(location.search).get("game") ?? "");
  const name = names.includes(asked) ? asked : (names[0] ?? "");
  const choose = (game: string): void => {
    replaceAddress(screenPath.peek() + (game && `?${new URLSearchParams({ game })}`));
    setAsked(game);
  };
  const options = names.map((value) => ({ value, label: value ? titleOf(value) : t.everyGame }));
  return [name, <Select key="game" label={t.game} hideLabel value={name} options={options} onChange={choose} />];
}
