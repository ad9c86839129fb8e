import type { ArtifactProgress } from "@orrery/protocol/territory/v1/artifacts";
import type { JSX } from "preact";
import { Coins, Icon, LinkButton, type ScreenProps } from "#kit";
import { achievementName } from "../titles.ts";
import { ArtifactCard } from "./artifact-card.tsx";
import { Logbook, type LogbookPage } from "./logbook.tsx";
import { t } from "./messages.ts";
import { Skills } from "./skills.tsx";

export default function InventoryScreen({ params: { worldId } }: ScreenProps<"worldId">): JSX.Element {
  return <Logbook worldId={worldId} Page={Inventory} />;
}

function Inventory({ world, journey: { artifacts, cells, skills, achievements }, chart }: LogbookPage): JSX.Element {
  const open = new Set(cells.map(({ cellId }) => cellId));
  // The artifacts that the player has come near stand before those of later chapters.
  const reached = ({ fragments }: ArtifactProgress): number =>
    fragments.filter(({ found, hintCellIds }) => found || hintCellIds.some((cellId) => open.has(cellId))).length;
  const inOrder = [...artifacts].sort((one, other) => reached(other) - reached(one));
  return (
    <>
      {artifacts.length === 0 && <p class="muted">{t.noArtifacts}</p>}
      {inOrder.map((progress) => (
        <ArtifactCard key={progress.artifact} worldId={world.worldId} progress={progress} chart={chart} />
      ))}
      <section class="panel stack">
        <h2>{t.skills}</h2>
        <Skills world={world} skills={skills} />
      </section>
      {achievements.length > 0 && (
        <section class="panel stack">
          <h2>{t.achievements}</h2>
          <ul class="territory-rows">
            {achievements.map(({ name, coins }) => (
              <li key={name}>
                <Icon name="star" /> <p>{achievementName(name)}</p> <Coins amount={coins} />
              </li>
            ))}
          </ul>
        </section>
      )}
      <div class="row centred">
        <LinkButton href="/ar-studio" icon="camera">
          {t.arStudio}
        </LinkButton>
        <LinkButton href="/motion" icon="device">
          {t.calibration}
        </LinkButton>
      </div>
    </>
  );
}
