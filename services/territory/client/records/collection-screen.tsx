import type { JSX } from "preact";
import { LinkButton, Loaded, language, Notice, Screen, words } from "#kit";
import { Relic } from "../art/emblems.tsx";
import { t as common } from "../messages.ts";
import { artifactWords } from "../names.ts";
import { foundOf } from "./artifact-card.tsx";
import { t } from "./messages.ts";
import "./records.css";
import { records } from "./records.ts";
import { Skills } from "./skills.tsx";

/** The player's artifacts, ranks and bests in every world. */
export default function CollectionScreen(): JSX.Element {
  const inventory = records.useQuery("getInventory", { language: language.value }, { keep: true });
  return (
    <Screen title={t.collection} back="/territory" width="narrow" class="territory-logbook">
      {inventory.value?.worlds.length === 0 && (
        <Notice text={t.noWorlds}>
          <LinkButton kind="primary" href="/territory">
            {words.play}
          </LinkButton>
        </Notice>
      )}
      <Loaded from={inventory}>
        {({ worlds }) =>
          worlds.map(
            ({ world, artifacts, skills }) =>
              world && (
                <section key={world.worldId} class="panel stack">
                  <h2 dir="auto">{world.name}</h2>
                  <ul class="territory-shelf">
                    {artifacts.map((each) => (
                      <li key={each.artifact}>
                        <Relic artifact={each.artifact} found={each.assembled ? undefined : foundOf(each)} />
                        <strong>{artifactWords[each.artifact].name}</strong>
                        <span class="muted">{each.assembled ? t.active : t.fragments(foundOf(each).length)}</span>
                      </li>
                    ))}
                  </ul>
                  <Skills world={world} skills={skills} />
                  <div class="dialog-actions">
                    <LinkButton href={`/territory/${world.worldId}/inventory`}>{common.inventory}</LinkButton>
                    <LinkButton href={`/territory/${world.worldId}/bests`}>{t.bests}</LinkButton>
                  </div>
                </section>
              ),
          )
        }
      </Loaded>
    </Screen>
  );
}
