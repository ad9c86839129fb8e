import { MapKind, Settings } from "@orrery/protocol/runes/v1/arena";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Confirm, Dialog, LinkButton, Loading, Notice, Screen, stored, words } from "#kit";
import { Arena } from "./arena/arena.tsx";
import { FREE_DELAY } from "./arena/plan.ts";
import { Journal, Report } from "./arena/report.tsx";
import { Roster } from "./arena/roster.tsx";
import { useDiscoveries } from "./arena/use-discoveries.ts";
import { WithBook } from "./arena/with-book.tsx";
import { runes } from "./runes.ts";
import { GroundFields } from "./settings-fields.tsx";
import { ArenaSounds } from "./sounds.ts";
import { t } from "./text/arena.ts";
import { places } from "./text/places.ts";

const lastSandbox = stored("runes.sandbox", "");
const FIRST_SETTINGS = Settings.create({ map: MapKind.GLADE });

export default function SandboxScreen(): JSX.Element {
  const sandboxId = lastSandbox.value;
  const sandbox = runes.useView("getSandbox", sandboxId ? { sandboxId } : undefined);
  const open = runes.useCommand("openSandbox");
  const play = runes.useCommand("playSandboxTurn");
  const place = runes.useCommand("placeElement");
  const [draft, setDraft] = useState<Settings | undefined>(undefined);
  const [showsReport, setShowsReport] = useState(false);
  useDiscoveries();

  async function start(settings: Settings): Promise<void> {
    const opened = await open.run({ settings });
    if (!opened) return;
    lastSandbox.value = opened.sandboxId;
    setDraft(undefined);
  }

  // The one that this device remembers may be another account's.
  const needsOne = !sandboxId || sandbox.code === "sandbox_not_found";
  useEffect(() => {
    if (needsOne) void start(FIRST_SETTINGS);
  }, [needsOne]);

  return (
    <Screen title={places.sandbox} hideTitle width="full">
      {needsOne && !open.problem && <Loading />}
      {needsOne && open.problem && (
        <Notice text={open.problem}>
          <Button onClick={() => start(FIRST_SETTINGS)}>{words.retry}</Button>
        </Notice>
      )}
      {!needsOne && (
        <WithBook key={sandboxId} from={sandbox}>
          {(arena, book) => {
            const told = { arena, book, names: [t.you] };
            const { turn } = arena;
            return (
              <>
                <ArenaSounds arena={arena} />
                <Arena
                  {...told}
                  top={
                    <>
                      <LinkButton href="/runes" icon="back" label={words.back} />
                      <Roster {...told} />
                      <LinkButton href="/runes/codex" icon="book" label={places.codex} />
                      <Button icon="plus" label={places.newSandbox} onClick={() => setDraft(arena.settings)} />
                      <Button
                        class="runes-narrow-only"
                        icon="list"
                        label={t.report}
                        onClick={() => setShowsReport(true)}
                      />
                    </>
                  }
                  pending={play.pending || place.pending}
                  onChoose={(choice) => play.run({ sandboxId, turn, choice })}
                  onLay={(element, cell) =>
                    place.run({ sandboxId, turn, element, cells: [cell], countdown: FREE_DELAY })
                  }
                />
                {showsReport && (
                  <Dialog title={t.report} onClose={() => setShowsReport(false)}>
                    <Report {...told} />
                    <Journal {...told} />
                  </Dialog>
                )}
              </>
            );
          }}
        </WithBook>
      )}
      {draft && (
        <Confirm
          title={places.newSandbox}
          action={places.open}
          pending={open.pending}
          onConfirm={() => start(draft)}
          onClose={() => setDraft(undefined)}
        >
          <GroundFields settings={draft} onChange={setDraft} />
        </Confirm>
      )}
    </Screen>
  );
}
