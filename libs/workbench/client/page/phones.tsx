import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Select } from "#kit";
import type { Snapshot, ViewerSnapshot } from "../../src/snapshot.ts";
import { PHONE, scaleToFit } from "./fit.ts";
import { act } from "./link.ts";
import "./phones.css";
import { PlainSeat } from "./plain-seat.tsx";
import { viewerName } from "./words.ts";

const LATENCIES = [0, 100, 300, 1000, 3000].map((value) => ({ value, label: value ? `${value} ms` : "No lag" }));

export function Phones({ bench }: { bench: Snapshot }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [{ width, height }, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect));
    observer.observe(element.current as Element);
    return () => observer.disconnect();
  }, []);
  const scale = scaleToFit(bench.viewers.length, width, height);
  return (
    <div ref={element} class="phones" style={{ "--scale": scale, "--width": PHONE.width, "--height": PHONE.height }}>
      {bench.viewers.map((viewer) => (
        <Phone key={viewer.port} {...{ bench, viewer }} />
      ))}
    </div>
  );
}

function Phone({ bench, viewer }: { bench: Snapshot; viewer: ViewerSnapshot }): JSX.Element {
  const { seat, port, isBot, isCutOff, latencyMs } = viewer;
  const [wantsPlain, setPlain] = useState(false);
  const name = viewerName(seat);
  const hasScreens = bench.rules?.hasScreens ?? false;
  const isAwaited = seat !== undefined && (bench.match?.waiting.includes(seat) ?? false);
  const hasWon = seat !== undefined && bench.match?.winners.includes(seat);
  return (
    <section class="phone" aria-label={name} data-awaited={isAwaited} data-cut-off={isCutOff}>
      <header>
        <h2>{name}</h2>
        <span class="phone-status">{isAwaited ? "to move" : hasWon && "won"}</span>
        {seat !== undefined && (
          <Button
            aria-pressed={isBot}
            title="A bot plays this seat"
            onClick={() => act({ type: "setBot", seat, isBot: !isBot })}
          >
            Bot
          </Button>
        )}
      </header>
      <div class="phone-glass">
        {hasScreens && (
          <iframe
            key={bench.framesVersion}
            title={name}
            src={`http://${location.hostname}:${port}/`}
            inert={wantsPlain}
          />
        )}
        {(wantsPlain || !hasScreens) && <PlainSeat {...{ viewer, isAwaited }} />}
      </div>
      {hasScreens && (
        <footer>
          <Select
            label="Latency"
            hideLabel
            value={latencyMs}
            options={LATENCIES}
            onChange={(chosen) => act({ type: "setLatency", seat, latencyMs: chosen })}
          />
          <Button
            icon="offline"
            label="Cut off"
            aria-pressed={isCutOff}
            onClick={() => act({ type: "cutOff", seat, isCutOff: !isCutOff })}
          />
          <Button icon="list" label="View and moves" aria-pressed={wantsPlain} onClick={() => setPlain(!wantsPlain)} />
        </footer>
      )}
    </section>
  );
}
