import type { ReplayResponse as StreamEvent } from "@orrery/protocol/platform/v1/admin";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, formatNumber, Loaded, language, useKeys, usePlayers } from "#kit";
import { cameFrom } from "#kit/router.ts";
import { operate } from "./console.ts";
import { Frame, PlayerLink } from "./frame.tsx";
import { useParameter } from "./search.tsx";
import { t } from "./stream-messages.ts";

/** As many as `ReadStream` gives. */
const PAGE_EVENTS = 100;
const MAY_BE_PLAYER_ID = /(?<=")[0-9a-f]{24}(?=")/g;
const MAX_NAMED = 50;

export default function StreamScreen(): JSX.Element {
  const [stream] = useParameter("name");
  const [typedAt, setAt] = useParameter("at");
  const known = useRef({ last: Number.POSITIVE_INFINITY }).current;
  const at = Math.min(known.last, /^[1-9]\d{0,8}$/.test(typedAt) ? Number(typedAt) : 1);
  const page = operate.useQuery("readStream", { stream, afterVersion: at - 1 - ((at - 1) % PAGE_EVENTS) });
  known.last = page.value?.events[0]?.lastVersion ?? known.last;
  const { last } = known;
  const go = (version: number): void => setAt(String(Math.max(1, Math.min(last, version))));
  useKeys({ arrowleft: () => go(at - 1), arrowright: () => go(at + 1) });

  // An address may name an event past the stream's end.
  const isPastEnd = page.value !== undefined && !page.value.events.some(({ version }) => version === at);
  useLayoutEffect(() => {
    if (isPastEnd) go(Number.isFinite(last) ? last : 1);
  }, [isPastEnd]);

  return (
    <Frame inner={{ title: t.title, back: cameFrom() ?? "/console/matches" }}>
      <code class="muted">{stream}</code>
      {Number.isFinite(last) && (
        <div class="console-stepper">
          <Button icon="back" label={t.previous} onClick={() => go(at - 1)} />
          <label>
            <span role="status">{t.position(at, last)}</span>
            <input
              type="range"
              aria-label={t.goTo}
              min={1}
              max={last}
              value={at}
              onChange={({ currentTarget }) => go(currentTarget.valueAsNumber)}
            />
          </label>
          <Button icon="next" kind="primary" label={t.next} onClick={() => go(at + 1)} />
        </div>
      )}
      <Loaded from={page}>
        {({ events }) => (
          <div class="console-stream">
            {events.map((event) => event.version === at && <Detail key={at} {...event} />)}
            <Outline events={events} at={at} onPick={go} />
          </div>
        )}
      </Loaded>
    </Frame>
  );
}

function Outline(props: { events: readonly StreamEvent[]; at: number; onPick(version: number): void }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (list.current && current) list.current.scrollTop = current.offsetTop - list.current.clientHeight / 2;
  }, [props.at]);
  return (
    <ol ref={list} class="console-outline panel" aria-label={t.list}>
      {props.events.map(({ version, type }) => (
        <li key={version}>
          <button type="button" aria-current={version === props.at || undefined} onClick={() => props.onPick(version)}>
            <span class="muted">{formatNumber(version)}</span> {type}
          </button>
        </li>
      ))}
    </ol>
  );
}

function Detail({ type, atMs, json }: StreamEvent): JSX.Element {
  const players = usePlayers([...new Set(json.match(MAY_BE_PLAYER_ID))].slice(0, MAX_NAMED));
  const when = new Date(atMs).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "medium" });
  return (
    <section class="panel stack">
      <div class="row spread">
        <h2>{type}</h2>
        <span class="small muted">{when}</span>
      </div>
      {players.size > 0 && (
        <ul class="console-mentions small" aria-label={t.mentioned}>
          {[...players.keys()].map((playerId) => (
            <li key={playerId} class="row">
              <PlayerLink playerId={playerId} />
              <code class="muted">{playerId}</code>
            </li>
          ))}
        </ul>
      )}
      <pre>{JSON.stringify(JSON.parse(json), undefined, 2)}</pre>
    </section>
  );
}
