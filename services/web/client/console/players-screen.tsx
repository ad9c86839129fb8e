import type { JSX } from "preact";
import { Loaded, Notice } from "#kit";
import { operate } from "./console.ts";
import { Frame } from "./frame.tsx";
import { t } from "./player-messages.ts";
import { PlayerSummary } from "./player-summary.tsx";
import { Search, useParameter } from "./search.tsx";

export default function PlayersScreen(): JSX.Element {
  const [text, setText] = useParameter("find");
  const found = operate.useQuery("searchPlayers", { text });
  return (
    <Frame>
      <Search label={t.find} text={text} onSearch={(typed) => (typed === text ? found.reload() : setText(typed))} />
      <Loaded from={found}>
        {({ players }) =>
          players.length === 0 ? (
            <Notice text={t.nobody} />
          ) : (
            <section class="panel stack">
              <h2>{text ? t.found : t.newest}</h2>
              <ul class="console-list">
                {players.map((player) => (
                  <li key={player.playerId}>
                    <a class="console-found" href={`/console/players/${player.playerId}`}>
                      <PlayerSummary player={player} />
                    </a>
                  </li>
                ))}
              </ul>
            </section>
          )
        }
      </Loaded>
    </Frame>
  );
}
