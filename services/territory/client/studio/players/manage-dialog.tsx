import type { EditPlayerRequest } from "@orrery/protocol/territory/v1/studio";
import type { JSX } from "preact";
import { Button, Dialog, Form, Problem, usePlayer, words } from "#kit";
import { studio } from "../studio.ts";
import { KeptField, unfinished } from "../unfinished.tsx";
import { t } from "./messages.ts";
import type { PupilProps } from "./use-roll.ts";

export function ManageDialog({ worldId, pupil, onClose }: PupilProps): JSX.Element {
  const { playerId, alias, removed, name } = pupil;
  const ownName = usePlayer(playerId)?.displayName ?? "";
  const edit = studio.useCommand("editPlayer", { inline: true });
  const typed = unfinished<string>(`${worldId} alias ${playerId}`);
  async function change(changes: Partial<EditPlayerRequest>): Promise<void> {
    if (!(await edit.run({ worldId, playerId, ...changes }))) return;
    if (changes.alias !== undefined) typed.set(undefined);
    onClose();
  }
  return (
    <Dialog title={name} onClose={onClose}>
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
