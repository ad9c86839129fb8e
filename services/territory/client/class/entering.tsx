import type { FindHuntResponse } from "@orrery/protocol/territory/v1/pupil";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { thisDevice } from "#account/device-name.ts";
import { identity } from "#account/identity.ts";
import { Button, Field, Form, LinkButton, navigate, Problem, profile } from "#kit";
import { beginSession } from "#kit/net/session.ts";
import { t } from "./messages.ts";
import { pupil } from "./pupil.ts";

const MAX_DISPLAY_NAME = 32;
const DOUBTS = ["name_taken", "name_ambiguous", "name_not_listed"];

/** The page is drawn anew when a visitor becomes a guest, and then carries on with this. */
let begun: { readonly pin: string; readonly name: string } | undefined;

/** Joins under a name, or takes a place back. */
export function Entering({ hunt, pin }: { hunt: FindHuntResponse; pin: string }): JSX.Element {
  const { worldId, isIn, isPlaceCode, placeName, hasClassList } = hunt;
  const [resumed] = useState(profile.value && begun?.pin === pin ? begun : undefined);
  const [tried, setTried] = useState("");
  const create = identity.useCommand("createGuest", { inline: true });
  const joining = pupil.useCommand("joinHunt", { inline: true });
  const taking = pupil.useCommand("takePlace", { inline: true });
  const play = (): void => navigate(`/territory/${worldId}`, { replace: true });

  async function enter(name: string, anyway = false): Promise<void> {
    if (profile.value) {
      setTried(name);
      if (await (isPlaceCode ? taking.run({ code: pin }) : joining.run({ worldId, name, anyway }))) play();
      return;
    }
    const displayName = [...name].slice(0, MAX_DISPLAY_NAME).join("").trim();
    const session = await create.run({ displayName, device: thisDevice });
    if (!session) return;
    begun = { pin, name };
    beginSession(session.token);
  }
  useEffect(() => {
    if (!resumed) return;
    begun = undefined;
    void enter(resumed.name);
  }, []);

  if (isIn) {
    return (
      <div class="stack">
        <p>{t.alreadyIn(placeName || (profile.value?.displayName ?? ""))}</p>
        <Button kind="primary" size="large" onClick={play}>
          {t.next}
        </Button>
        <p class="small muted">{t.notYou}</p>
      </div>
    );
  }
  const pending = create.pending || joining.pending || taking.pending;
  return (
    <Form onSubmit={(text) => enter(isPlaceCode ? placeName || t.guest : text("name").trim())}>
      {isPlaceCode ? (
        <p>
          <strong>{t.placeOf(placeName)}</strong> <span class="small muted">{t.placeAbout}</span>
        </p>
      ) : (
        <Field
          label={t.name}
          hint={hasClassList ? t.listHint : t.nameHint}
          name="name"
          defaultValue={resumed?.name ?? profile.value?.displayName ?? ""}
          autocomplete="off"
          autocapitalize="words"
        />
      )}
      <Problem>{create.problem ?? joining.problem ?? taking.problem}</Problem>
      <Button type="submit" kind="primary" size="large" pending={pending}>
        {isPlaceCode ? t.takePlace : t.join}
      </Button>
      {DOUBTS.includes(joining.code ?? "") && (
        <Button kind="quiet" class="class-wraps" onClick={() => enter(tried, true)}>
          {t.anyway(tried)}
        </Button>
      )}
      {!profile.value && (
        <LinkButton kind="quiet" href={`/join/${encodeURIComponent(pin)}/signed-in`}>
          {t.haveAccount}
        </LinkButton>
      )}
    </Form>
  );
}
