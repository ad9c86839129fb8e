import type { JSX } from "preact";
import { Button, formatDateTime, LinkButton, linkTo } from "#kit";
import { grouped } from "../../class/digits.ts";
import { type ClassProps, classroom } from "./classroom.ts";
import "./classroom.css";
import { t } from "./messages.ts";

/** Where a PIN is typed, as it would be read out. */
export function joinAddress(publicUrl: string): string {
  const { href, protocol } = linkTo("/join", publicUrl);
  return href.slice(`${protocol}//`.length);
}

export function ProjectorLink({ worldId }: { worldId: string }): JSX.Element {
  return (
    <LinkButton size="small" icon="expand" href={`/studio/${worldId}/projector`}>
      {t.projector}
    </LinkButton>
  );
}

export function Pin({ worldId, group, publicUrl }: ClassProps & { publicUrl: string }): JSX.Element {
  const { pin, pinEndsAtMs } = group;
  const setting = classroom.useCommand("setPin");
  return (
    <div class="classroom-pin stack">
      {pin ? (
        <>
          <p>
            {t.goTo} <strong>{joinAddress(publicUrl)}</strong>
          </p>
          <p>
            <span class="eyebrow">{t.pin}</span> <span class="classroom-digits">{grouped(pin)}</span>
          </p>
          <p class="small muted">{t.pinEnds(formatDateTime(pinEndsAtMs))}</p>
        </>
      ) : (
        <p class="muted">{t.noPin}</p>
      )}
      <div class="row">
        <ProjectorLink worldId={worldId} />
        <Button
          size="small"
          pending={setting.request?.isOn === true}
          onClick={() => setting.run({ worldId, isOn: true })}
        >
          {pin ? t.newPin : t.makePin}
        </Button>
        {pin && (
          <Button
            size="small"
            kind="quiet"
            pending={setting.request?.isOn === false}
            onClick={() => setting.run({ worldId, isOn: false })}
          >
            {t.stopPin}
          </Button>
        )}
      </div>
    </div>
  );
}
