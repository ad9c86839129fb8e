import type { EditPlayerRequest, ListPlayersResponse, PlayerProgress } from "@orrery/protocol/territory/v1/studio";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, Form, formatDateTime, Meter, Problem, usePlayers, words } from "#kit";
import { IconButton } from "../controls.tsx";
import { studio } from "../studio.ts";
import { KeptField, unfinished } from "../unfinished.tsx";
import { t } from "./messages.ts";

const PAGE_SIZE = 100;

interface DialogProps {
  readonly worldId: string;
  readonly player: PlayerProgress;
  readonly ownName: string;
  onClose(): void;
}

function PlayerDialog({ worldId, player: { playerId, alias, removed }, ownName, onClose }: DialogProps): JSX.Element {
  const edit = studio.useCommand("editPlayer", { inline: true });
  const typed = unfinished<string>(`${worldId} alias ${playerId}`);
  async function change(changes: Partial<EditPlayerRequest>): Promise<void> {
    if (!(await edit.run({ worldId, playerId, ...changes }))) return;
    if (changes.alias !== undefined) typed.set(undefined);
    onClose();
  }
  return (
    <Dialog title={ownName} onClose={onClose}>
      <Form onSubmit={(text) => change({ alias: text("alias") })}>
        <KeptField
          kept={typed}
          label={t.alias}
          hint={t.aliasHint}
          name="alias"
          defaultValue={alias}
          placeholder={ownName}
          autocomplete="off"
        >
          <Button type="submit" kind="primary" pending={edit.request?.alias !== undefined}>
            {words.save}
          </Button>
        </KeptField>
      </Form>
      <Problem>{edit.problem}</Problem>
      <Button
        kind={removed ? "plain" : "danger"}
        pending={edit.request?.removed !== undefined}
        onClick={() => change({ removed: !removed })}
      >
        {removed ? t.readmit : t.remove}
      </Button>
      <p class="small muted">{t.removeAbout}</p>
    </Dialog>
  );
}

export function Roll({ worldId, players, cellCount }: ListPlayersResponse & { worldId: string }): JSX.Element {
  const [shownCount, setShownCount] = useState(PAGE_SIZE);
  const [managedId, manage] = useState<string | undefined>(undefined);
  const shown = players.slice(0, shownCount);
  const names = usePlayers(shown.map(({ playerId }) => playerId));
  const ownName = (playerId: string): string => names.get(playerId)?.displayName ?? "…";
  const managed = players.find(({ playerId }) => playerId === managedId);
  return (
    <section class="panel stack">
      <h2>{t.count(players.length)}</h2>
      <ul class="studio-list">
        {shown.map((player) => {
          const { playerId, alias, removed, completedCells } = player;
          const name = alias || ownName(playerId);
          return (
            <li key={playerId}>
              <div class="studio-player">
                <p>
                  <bdi>{name}</bdi> {removed && <span class="chip bad">{t.removed}</span>}
                </p>
                <p class="small">{t.cells(completedCells, cellCount)}</p>
                <Meter label={t.cells(completedCells, cellCount)} value={completedCells} max={cellCount} />
                <p class="small muted">
                  {t.firstTry(player.rightFirstAnswers, player.firstAnswers)} · {t.points(player.score)} ·{" "}
                  {formatDateTime(player.lastPlayedAtMs)}
                </p>
                {player.completedOffMap > 0 && <p class="small muted">{t.offMap(player.completedOffMap)}</p>}
              </div>
              <IconButton icon="edit" label={t.manage(name)} onClick={() => manage(playerId)} />
            </li>
          );
        })}
      </ul>
      {players.length > shownCount && <Button onClick={() => setShownCount(shownCount + PAGE_SIZE)}>{t.more}</Button>}
      {managed && (
        <PlayerDialog
          worldId={worldId}
          player={managed}
          ownName={ownName(managed.playerId)}
          onClose={() => manage(undefined)}
        />
      )}
    </section>
  );
}
