import { StudioServiceDefinition } from "@orrery/protocol/territory/v1/studio";
import { getHexagonEdgeLengthAvg, UNITS } from "h3-js";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, orrery, serverAddress, storedUntilSignOut, useBack, useTapGuard } from "#kit";
import { lengthInWords } from "../../check-in/messages.ts";
import { Switch } from "../controls.tsx";
import { FileDrop, Reports } from "../files.tsx";
import { EditorMap } from "../map/editor-map.tsx";
import { onMap, useScene } from "../map/scene.ts";
import { outlineOf, type Spot } from "../map/spot.ts";
import { QuizOnlySwitch } from "../quiz-only.tsx";
import { studio } from "../studio.ts";
import type { StepProps } from "../use-draft.ts";
import { useSender } from "../use-sender.ts";
import { Drawing } from "./drawing.tsx";
import { t } from "./messages.ts";
import { TownSearch } from "./town-search.tsx";

const MAX_CELLS = 50_000;
const FINEST_RESOLUTION = 15;
const CELLS_PER_PARENT = 7;

/** The area being drawn, so that a reload does not lose it. */
const sketch = storedUntilSignOut<{ worldId: string; corners: readonly Spot[] } | undefined>(
  "studio.sketch",
  undefined,
);

/** Empty when street maps are off, and undefined until that is known. */
function useTileHost(): string | undefined {
  const [host, setHost] = useState<string | undefined>(undefined);
  useEffect(() => {
    fetch(serverAddress("tiles.json"))
      .then((response) => response.json())
      .then(({ url }) => setHost(url && new URL(url).hostname))
      .catch(() => {});
  }, []);
  return host;
}

const cellWidth = (resolution: number): string =>
  lengthInWords(getHexagonEdgeLengthAvg(resolution, UNITS.m) * Math.sqrt(3));

function CellSize({ draft, resolution }: StepProps & { resolution: number }): JSX.Element {
  const { worldId, world, isPublished, plan } = draft;
  const cutCount =
    plan.cells.length -
    onMap(
      draft,
      plan.cells.map(({ cellId }) => cellId),
    ).length;
  const resize = studio.useCommand("setOutline");
  const button = (name: string, wanted: number, isPossible: boolean): JSX.Element => (
    <Button
      size="small"
      disabled={!isPossible}
      pending={resize.request?.resolution === wanted}
      onClick={() => draft.saved().then(() => resize.run({ worldId, resolution: wanted }))}
    >
      {name}
    </Button>
  );
  return (
    <>
      <p role="status">
        <strong class="studio-figure">{t.cells(world.cellCount)}</strong> {t.across(cellWidth(resolution))}
      </p>
      {!isPublished && (
        <div class="studio-pair">
          {button(t.larger, resolution - 1, resolution > 0 && world.cellCount > 1)}
          {button(
            t.smaller,
            resolution + 1,
            resolution < FINEST_RESOLUTION && world.cellCount * CELLS_PER_PARENT <= MAX_CELLS,
          )}
        </div>
      )}
      <p class="small muted">{isPublished ? t.liveNote : t.resizeNote}</p>
      {cutCount > 0 && <p class="small">{t.cut(cutCount)}</p>}
    </>
  );
}

export function AreaStep({ draft }: StepProps): JSX.Element {
  const { worldId, plan, map } = draft;
  const sender = useSender(async (file) => {
    await draft.saved();
    return orrery.call(StudioServiceDefinition, "setOutline", { worldId, ...file });
  });
  const scene = useScene(draft, "names");
  const tileHost = useTileHost();
  const hasArea = draft.world.mapHash !== "";
  const corners = sketch.value?.worldId === worldId ? sketch.value.corners : undefined;
  const [isSetAside, setAside] = useState(false);
  const [sought, setSought] = useState<readonly Spot[] | undefined>(undefined);
  const drawn = isSetAside ? undefined : corners;
  useBack(() => setAside(true), drawn !== undefined);
  useTapGuard(drawn !== undefined);
  const draw = (spots: readonly Spot[] | undefined): void => {
    sketch.value = spots && { worldId, corners: spots };
  };

  function beginDrawing(at?: readonly Spot[]): void {
    setSought(at);
    if (!hasArea) draft.edit({ plan: { streetMap: true } });
    draw(corners ?? []);
    setAside(false);
  }

  async function take(outline: File): Promise<void> {
    const [report] = await sender.send([outline]);
    if (report) draw(undefined);
  }
  function takeBorder(outline: File): void {
    if (!hasArea) draft.edit({ plan: { streetMap: true } });
    void take(outline);
  }

  if (drawn) {
    const [pending, problem] = [sender.progress !== undefined, sender.outcomes[0]?.problem];
    return (
      <Drawing
        {...{ draft, sought, pending, problem }}
        corners={drawn}
        onChange={draw}
        onFinish={() => take(new File([outlineOf(drawn)], t.drawing))}
        onUse={takeBorder}
        onCancel={() => draw(undefined)}
      />
    );
  }

  return (
    <div class={hasArea ? "studio-split" : "studio-column"}>
      {hasArea && <EditorMap draft={draft} scene={scene} />}
      <section class="panel stack">
        <h2>{t.title}</h2>
        {map ? <CellSize draft={draft} resolution={map.stored.resolution} /> : <p class="muted">{t.about}</p>}
        {map?.stored.route && (
          <>
            <p class="small">{plan.quizOnly ? t.trail : `${t.trail} ${t.trailGames}`}</p>
            <QuizOnlySwitch draft={draft} />
          </>
        )}
        {hasArea && (
          <Switch
            label={t.streetMap}
            hint={tileHost === "" ? t.streetMapOff : tileHost && t.streetMapHint(tileHost)}
            value={plan.streetMap && tileHost !== ""}
            disabled={tileHost === ""}
            onChange={(streetMap) => draft.edit({ plan: { streetMap } })}
          />
        )}
        {!hasArea && <TownSearch worldId={worldId} isOptional onShow={beginDrawing} onUse={takeBorder} />}
        {(hasArea || tileHost !== "") && (
          <Button kind={hasArea ? "plain" : "primary"} icon="target" onClick={() => beginDrawing()}>
            {hasArea ? t.redraw : t.draw}
          </Button>
        )}
        <FileDrop label={t.upload} hint={t.uploadHint} worldId={worldId} isOutline sender={sender} />
        <Reports sender={sender} summary={({ cellCount }) => t.cells(cellCount)} />
      </section>
    </div>
  );
}
