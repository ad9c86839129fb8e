import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm, Dialog, formatDateTime, linkTo, Problem, toast } from "#kit";
import { ShareLink } from "#lobby";
import { grouped } from "../../class/digits.ts";
import { classroom } from "../class/classroom.ts";
import { joinAddress } from "../class/pin.tsx";
import { Menu } from "../controls.tsx";
import { t } from "./messages.ts";
import type { Pupil, PupilProps } from "./use-roll.ts";

function Joining({ worldId, pupil, others, onClose }: PupilProps & { others: readonly Pupil[] }): JSX.Element {
  const [otherId, setOtherId] = useState("");
  const [isAsking, setAsking] = useState(false);
  const moving = classroom.useCommand("movePlace", { inline: true });
  const other = others.find(({ playerId }) => playerId === otherId);
  async function move(): Promise<void> {
    if (!(await moving.run({ worldId, fromPlayerId: pupil.playerId, toPlayerId: otherId }))) return;
    toast(t.joinedPlaces, "good");
    onClose();
  }
  const byName = others.toSorted((one, another) => one.name.localeCompare(another.name));
  return (
    <>
      <Menu
        label={t.joinedAgain}
        value={otherId}
        options={[["", t.choosePupil], ...byName.map(({ playerId, name }) => [playerId, name] as const)]}
        onChange={(playerId: string) => setOtherId(playerId)}
      />
      <Button disabled={!other} onClick={() => setAsking(true)}>
        {t.joinPlaces}
      </Button>
      {other && isAsking && (
        <Confirm
          title={t.joinPlaces}
          action={t.samePupil}
          danger
          pending={moving.pending}
          onConfirm={move}
          onClose={() => setAsking(false)}
        >
          <p>{t.joinPlacesAbout(pupil.name, other.name)}</p>
          <Problem>{moving.problem}</Problem>
        </Confirm>
      )}
    </>
  );
}

/** For a pupil whose phone is lost, flat or cleared. */
export function PlaceDialog(props: PupilProps & { pupils: readonly Pupil[]; publicUrl: string }): JSX.Element {
  const { worldId, pupil, pupils, publicUrl, onClose } = props;
  const { playerId, name } = pupil;
  const work = classroom.useQuery("getPupil", { worldId, playerId });
  const issuing = classroom.useCommand("issuePlaceCode");
  const { placeCode, placeCodeEndsAtMs = 0 } = work.value ?? {};
  const others = pupils.filter((each) => each.playerId !== playerId && !each.removed);
  async function issue(): Promise<void> {
    if (await issuing.run({ worldId, playerId })) work.reload();
  }
  return (
    <Dialog title={t.placeOf(name)} onClose={onClose}>
      <p class="small muted">{t.giveBackAbout}</p>
      {placeCode && (
        <ShareLink url={linkTo(`/join/${placeCode}`, publicUrl)} purpose={t.placeOf(name)}>
          <p class="small">{t.typeAt(joinAddress(publicUrl))}</p>
          <p class="classroom-digits">{grouped(placeCode)}</p>
        </ShareLink>
      )}
      {placeCode && <p class="small">{t.codeAbout(formatDateTime(placeCodeEndsAtMs))}</p>}
      <Button kind={placeCode ? "plain" : "primary"} pending={issuing.pending} onClick={issue}>
        {placeCode ? t.newCode : t.makeCode}
      </Button>
      {others.length > 0 && <Joining worldId={worldId} pupil={pupil} others={others} onClose={onClose} />}
    </Dialog>
  );
}
