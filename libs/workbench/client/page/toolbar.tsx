import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Icon, Select } from "#kit";
import type { Snapshot } from "../../src/snapshot.ts";
import { act } from "./link.ts";
import { SaveTest } from "./save-test.tsx";
import "./toolbar.css";

const RESTART = "M4 12a8 8 0 108-8c-2.5 0-4.500 1-6 2.700L4 9m0-5v5h5";
const DICE = "M5 5h14v14H5zM9 9v.1M15 9v.1M12 12v.1M9 15v.1M15 15v.1";
const PAUSE = "M8 5v14M16 5v14";

export function Toolbar({ bench }: { bench: Snapshot }): JSX.Element {
  const { games, game, position, steps, match, isClockPaused, areBotsPaused, table } = bench;
  const [isSaving, setSaving] = useState(false);
  const goTo = (to: number): void => act({ type: "goTo", position: to });
  return (
    <header class="toolbar">
      <div class="toolbar-group">
        <h1>Workbench</h1>
        <Select
          label="Game"
          hideLabel
          value={game}
          options={games.map((name) => ({ value: name, label: name }))}
          onChange={(name) => act({ type: "chooseGame", name })}
        />
        <Button title="Start again with the same seed" onClick={() => act({ type: "restart" })}>
          <Icon path={RESTART} /> Restart
        </Button>
        <Button title="Start again with the next seed" onClick={() => act({ type: "restart", seed: table.seed + 1 })}>
          <Icon path={DICE} /> New seed
        </Button>
      </div>
      <div class="toolbar-group toolbar-timeline">
        <Button icon="back" label="Step back" disabled={position === 0} onClick={() => goTo(position - 1)} />
        <input
          type="range"
          aria-label="Step"
          max={steps.length}
          value={position}
          disabled={steps.length === 0}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
        <Button
          icon="next"
          label="Step forward"
          disabled={position === steps.length}
          onClick={() => goTo(position + 1)}
        />
        <output>
          {position} / {steps.length}
        </output>
      </div>
      <div class="toolbar-group">
        <Pause of="clock" isPaused={isClockPaused} onChange={(isPaused) => act({ type: "pauseClock", isPaused })} />
        <Pause of="bots" isPaused={areBotsPaused} onChange={(isPaused) => act({ type: "pauseBots", isPaused })} />
        <Button icon="clock" disabled={!match || match.over} onClick={() => act({ type: "timeOut" })}>
          Time out now
        </Button>
        <Button kind="primary" icon="check" disabled={!match} onClick={() => setSaving(true)}>
          Save as a test
        </Button>
      </div>
      {isSaving && <SaveTest bench={bench} onClose={() => setSaving(false)} />}
    </header>
  );
}

function Pause(props: { of: string; isPaused: boolean; onChange(isPaused: boolean): void }): JSX.Element {
  const { of, isPaused, onChange } = props;
  return (
    <Button class="toolbar-pause" data-paused={isPaused} onClick={() => onChange(!isPaused)}>
      {isPaused ? <Icon name="play" /> : <Icon path={PAUSE} />}
      {isPaused ? "Run" : "Pause"} {of}
    </Button>
  );
}
