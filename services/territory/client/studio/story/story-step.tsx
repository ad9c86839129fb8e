import { Chapter } from "@orrery/protocol/territory/v1/plan";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm, useBack, useTapGuard } from "#kit";
import { IconButton, NumberBox, Switch, TextBox } from "../controls.tsx";
import { EditorMap } from "../map/editor-map.tsx";
import { chapterFill, onMap, useScene } from "../map/scene.ts";
import { LIMITS, textOf, wordsOf } from "../studio.ts";
import type { StepProps } from "../use-draft.ts";
import { t } from "./messages.ts";

const MAX_CHAPTERS = 20;
const CELLS_BETWEEN_CHAPTERS = 5;

/** Gives a cell or a region to one chapter, or takes it back. */
function toggled(chapters: readonly Chapter[], index: number, list: "cellIds" | "regionIds", id: string): Chapter[] {
  return chapters.map((chapter, at) => {
    const others = chapter[list].filter((other) => other !== id);
    return { ...chapter, [list]: at === index && others.length === chapter[list].length ? [...others, id] : others };
  });
}

interface ChapterProps extends StepProps {
  readonly index: number;
  readonly chapter: Chapter;
  readonly isPicking: boolean;
  onPick(): void;
  onRemove(): void;
}

function ChapterPanel({ draft, index, chapter, isPicking, onPick, onRemove }: ChapterProps): JSX.Element {
  const { chapters } = draft.plan;
  const regions = draft.map?.stored.regions ?? [];
  const name = t.chapter(index + 1);
  const change = (changes: Partial<Chapter>): void =>
    draft.edit({ plan: { chapters: chapters.map((each) => (each === chapter ? { ...each, ...changes } : each)) } });
  const heldCount = onMap(draft, chapter.cellIds).length;
  return (
    <section class="studio-chapter panel stack" aria-label={name} style={{ borderLeftColor: chapterFill(index) }}>
      <div class="studio-heading">
        <h3 class="eyebrow">{name}</h3>
        <IconButton icon="remove" label={t.remove} onClick={onRemove} />
      </div>
      <TextBox
        label={t.chapterTitle}
        maxLength={LIMITS.name}
        value={wordsOf(chapter.title)}
        onChange={(title) => change({ title: textOf(title) ?? textOf(name) })}
      />
      <TextBox
        label={t.story}
        rows={4}
        allowsParagraphs
        maxLength={LIMITS.story}
        value={wordsOf(chapter.story)}
        onChange={(story) => change({ story: textOf(story) })}
      />
      <NumberBox
        label={t.opensAfter}
        value={chapter.opensAfterCells}
        onChange={(opensAfterCells) => change({ opensAfterCells })}
      />
      {(chapter.opensAfterCells > 0 || heldCount > 0 || isPicking) && (
        <Button size="small" icon="lock" aria-pressed={isPicking} onClick={onPick}>
          {isPicking ? t.done : t.pick(heldCount)}
        </Button>
      )}
      {regions.length > 0 && (
        <details>
          <summary>{t.regions}</summary>
          {regions.map(({ regionId, name }) => (
            <Switch
              key={regionId}
              label={wordsOf(name)}
              value={chapter.regionIds.includes(regionId)}
              onChange={() => draft.edit({ plan: { chapters: toggled(chapters, index, "regionIds", regionId) } })}
            />
          ))}
        </details>
      )}
    </section>
  );
}

export function StoryStep({ draft }: StepProps): JSX.Element {
  const { chapters, epilogue } = draft.plan;
  const [picking, setPicking] = useState<number | undefined>(undefined);
  const [removing, setRemoving] = useState<number | undefined>(undefined);
  useBack(() => setPicking(undefined), picking !== undefined);
  useTapGuard(`${chapters.length} ${picking}`);

  function add(): void {
    const last = chapters.at(-1);
    const opensAfterCells = last ? Math.min(draft.world.cellCount, last.opensAfterCells + CELLS_BETWEEN_CHAPTERS) : 0;
    const chapter = Chapter.create({ title: textOf(t.chapter(chapters.length + 1)), opensAfterCells });
    draft.edit({ plan: { chapters: [...chapters, chapter] } });
  }
  function remove(): void {
    draft.edit({ plan: { chapters: chapters.filter((_, at) => at !== removing) } });
    setRemoving(undefined);
    setPicking(undefined);
  }
  function pick(cellId: string | undefined): void {
    if (cellId && picking !== undefined)
      draft.edit({ plan: { chapters: toggled(chapters, picking, "cellIds", cellId) } });
  }

  return (
    <div class="studio-split">
      <EditorMap
        draft={draft}
        scene={useScene(draft, "chapters")}
        {...(picking !== undefined && { prompt: t.prompt(picking + 1), onPick: pick })}
      />
      <div class="stack">
        <section class="panel stack">
          <h2>{t.title}</h2>
          <p class="muted">{t.about}</p>
        </section>
        {chapters.map((chapter, index) => (
          <ChapterPanel
            key={index}
            {...{ draft, index, chapter }}
            isPicking={picking === index}
            onPick={() => setPicking(picking === index ? undefined : index)}
            onRemove={() => setRemoving(index)}
          />
        ))}
        <Button icon="plus" disabled={chapters.length >= MAX_CHAPTERS} onClick={add}>
          {t.add}
        </Button>
        <section class="panel">
          <TextBox
            label={t.ending}
            hint={t.endingHint}
            rows={3}
            allowsParagraphs
            maxLength={LIMITS.story}
            value={wordsOf(epilogue)}
            onChange={(typed) => draft.edit({ plan: { epilogue: textOf(typed) } })}
          />
        </section>
      </div>
      {removing !== undefined && (
        <Confirm
          title={wordsOf(chapters[removing]?.title)}
          action={t.remove}
          danger
          onConfirm={remove}
          onClose={() => setRemoving(undefined)}
        >
          <p class="muted">{t.chapter(removing + 1)}</p>
        </Confirm>
      )}
    </div>
  );
}
