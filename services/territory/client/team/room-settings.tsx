import { CellState, Difficulty } from "@orrery/protocol/territory/v1/play";
import { TeamSettings } from "@orrery/protocol/territory/v1/team";
import type { CellProgress, WorldSummary } from "@orrery/protocol/territory/v1/territory";
import type { JSX } from "preact";
import { language, type RoomSettings, Select } from "#kit";
import { DifficultyChoice } from "../intro/presentation.tsx";
import { kindName } from "../kinds.ts";
import { cellNameIn } from "../map/cell-name.ts";
import { useChart } from "../map/use-chart.ts";
import { difficultyNames, stateNames } from "../names.ts";
import { refusals, territory } from "../territory.ts";
import { useWorlds } from "../visits.ts";
import { t } from "./messages.ts";

const MAX_CELLS_OFFERED = 200;

interface Destination {
  readonly settings: TeamSettings;
  readonly worlds: readonly WorldSummary[];
  readonly world: WorldSummary | undefined;
  readonly cells: readonly CellProgress[];
}

/** The room's world may be an unlisted one that this player has never opened. */
function useDestination(bytes: Uint8Array): Destination {
  const asked = TeamSettings.decode(bytes);
  const known = useWorlds().value ?? [];
  const worldId = asked.worldId || known.find(({ builtIn }) => builtIn)?.worldId;
  const journey = territory.useQuery("getJourney", worldId ? { worldId, language: language.value } : undefined).value;
  const world = journey?.world;
  const difficulty = asked.difficulty === Difficulty.UNSPECIFIED ? Difficulty.NORMAL : asked.difficulty;
  const worlds = !world || known.some((each) => each.worldId === worldId) ? known : [world, ...known];
  return { settings: { ...asked, worldId: worldId ?? "", difficulty }, worlds, world, cells: journey?.cells ?? [] };
}

function CellChip({ world, cellId }: { world: WorldSummary; cellId: string }): JSX.Element {
  const chart = useChart(world).value;
  return <bdi class="chip">{chart ? cellNameIn(chart, cellId) : "…"}</bdi>;
}

function CellSelect(props: Destination & { world: WorldSummary; onChange(cellId: string): void }): JSX.Element {
  const { world, cells, settings, onChange } = props;
  const chart = useChart(world).value;
  const urgency = ({ cellId, state }: CellProgress): number =>
    2 * Number(cellId === settings.cellId) + Number(state === CellState.AVAILABLE);
  const offered = cells.toSorted((one, other) => urgency(other) - urgency(one)).slice(0, MAX_CELLS_OFFERED);
  const options = offered.flatMap(({ cellId, kind, state }) =>
    chart ? { value: cellId, label: `${cellNameIn(chart, cellId)} · ${kindName(kind)} · ${stateNames[state]}` } : [],
  );
  const any = { value: "", label: t.anyCell };
  return <Select label={t.cell} value={settings.cellId} options={[any, ...options]} onChange={onChange} />;
}

const roomSettings: RoomSettings = {
  get refusals() {
    return { ...refusals, cell_unseen: t.noCell, cell_held: t.noCell };
  },

  Summary({ settings: bytes }) {
    const { settings, world } = useDestination(bytes);
    return (
      <div class="row">
        <bdi class="chip">{world?.name ?? "…"}</bdi>
        {world && settings.cellId && <CellChip world={world} cellId={settings.cellId} />}
        <span class="chip">{difficultyNames[settings.difficulty]}</span>
        {!settings.cellId && <span class="small muted">{t.anyCell}</span>}
      </div>
    );
  },

  Editor({ settings: bytes, onChange }) {
    const destination = useDestination(bytes);
    const { settings, worlds, world } = destination;
    const change = (fields: Partial<TeamSettings>): void =>
      onChange(TeamSettings.encode({ ...settings, ...fields }).finish());
    return (
      <>
        <Select
          label={t.world}
          value={settings.worldId}
          options={worlds.map(({ worldId, name }) => ({ value: worldId, label: name }))}
          onChange={(worldId) => change({ worldId, cellId: "" })}
        />
        {world && <CellSelect {...destination} world={world} onChange={(cellId) => change({ cellId })} />}
        <DifficultyChoice value={settings.difficulty} onChange={(difficulty) => change({ difficulty })} />
      </>
    );
  },
};

export default roomSettings;
