import { type OwnWorld, Visibility } from "@orrery/protocol/territory/v1/studio";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { KeepAccountPanel } from "#account/keep-account-panel.tsx";
import { Button, Form, Loaded, Loading, language, navigate, Problem, profile, Screen } from "#kit";
import { Vista } from "../art/hex.tsx";
import { ImportHunt } from "./class/import-hunt.tsx";
import { t, visibilityNames } from "./messages.ts";
import { studio, wordsOf } from "./studio.ts";
import "./studio.css";
import { KeptField, unfinished } from "./unfinished.tsx";

const RETRY_MS = 400;

function WorldRow({ worldId, title, visibility, hasChanges, cellCount, questionCount }: OwnWorld): JSX.Element {
  return (
    <li>
      <a class="studio-world panel" href={`/studio/${worldId}`}>
        <h2 dir="auto">{wordsOf(title?.name)}</h2>
        <span class="chip">{visibilityNames[visibility]}</span>
        <p class="small muted">
          {t.size(cellCount, questionCount)}
          {hasChanges && visibility !== Visibility.UNSPECIFIED && ` · ${t.changes}`}
        </p>
      </a>
    </li>
  );
}

function NewWorld(): JSX.Element {
  const creation = studio.useCommand("createWorld", { inline: true });
  const typed = unfinished<string>("new world");
  async function create(name: string): Promise<void> {
    const made = await creation.run({ name: name.trim() || t.example, language: language.value });
    if (!made) return;
    typed.set(undefined);
    navigate(`/studio/${made.worldId}`);
  }
  return (
    <Form onSubmit={(text) => create(text("name"))}>
      <KeptField kept={typed} label={t.name} name="name" placeholder={t.example} autocomplete="off">
        <Button type="submit" kind="primary" pending={creation.pending}>
          {t.create}
        </Button>
      </KeptField>
      <Problem>{creation.problem}</Problem>
    </Form>
  );
}

export default function StudioScreen(): JSX.Element {
  const { username = "", roles = [] } = profile.value ?? {};
  const list = studio.useQuery("listOwnWorlds", username ? {} : undefined);
  // The profile can learn of a new credential or role a few seconds before this socket does.
  const isBehind = list.code === "password_required" || (roles.length > 0 && list.value?.mayPublish === false);
  useEffect(() => {
    const retry = isBehind ? setInterval(list.reload, RETRY_MS) : undefined;
    return () => clearInterval(retry);
  }, [isBehind]);
  const worlds = list.value?.worlds ?? [];

  return (
    <Screen title={t.studio} back="/territory" width="narrow" class="studio">
      {worlds.length > 0 && (
        <ul class="stack">
          {worlds.map((world) => (
            <WorldRow key={world.worldId} {...world} />
          ))}
        </ul>
      )}
      <section class="studio-column studio-banner panel">
        <Vista seed="studio" isRealPlace />
        <h2>{t.pitch}</h2>
        <ol class="studio-how">
          {t.how.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        {!username && <p>{t.needsAccount}</p>}
        {username &&
          (isBehind ? (
            <Loading />
          ) : (
            <Loaded from={list}>
              {({ mayPublish }) => (mayPublish ? <NewWorld /> : <p>{t.notPublisher(username)}</p>)}
            </Loaded>
          ))}
      </section>
      {list.value?.mayPublish && <ImportHunt />}
      {!username && <KeepAccountPanel />}
    </Screen>
  );
}
