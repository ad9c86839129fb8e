import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Village } from "../match/village.ts";
import { entryText } from "../story/entry-text.ts";
import "./curtain.css";
import { t } from "./messages.ts";
import { lastScene } from "./scenes.ts";
import { Stage, titleOf } from "./stage.tsx";

const SCENE_MS = 6000;
const EACH_ENTRY_MS = 700;

/**
 * Plays a scene over the whole screen as it happens, and lifts by itself. A phone has the dawns and verdicts as news
 * instead, but for the one that ends the match.
 */
export function Curtain({ village, stagesAll }: { village: Village; stagesAll: boolean }): JSX.Element | null {
  const { journal, account } = village.view;
  const scene = lastScene(journal, "dawn", "verdict", "reveal");
  const name = `${village.matchId}/${scene?.place}`;
  const [seen, setSeen] = useState(name);
  const isUp = scene !== undefined && name !== seen && (stagesAll || scene.kind === "reveal" || account !== undefined);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(name), isUp ? SCENE_MS + scene.entries.length * EACH_ENTRY_MS : 0);
    return () => clearTimeout(timer);
  }, [name]);
  if (!isUp) return null;
  return (
    <section key={name} class="lyc-curtain" aria-label={titleOf(scene)}>
      <h2>{titleOf(scene)}</h2>
      <Stage village={village} scene={scene} />
      <p>{scene.entries.map((entry) => entryText(entry, village)).join(" ")}</p>
      <button type="button" onClick={() => setSeen(name)}>
        {t.skip}
      </button>
    </section>
  );
}
