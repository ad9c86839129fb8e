import type { JSX } from "preact";
import { Button, Choice, toast, useAnswer } from "#kit";
import { canPush, isChanging, isWanted, permission, push, setWanted } from "./device.ts";
import { t } from "./messages.ts";

function useServerPushes(shouldAsk: boolean): boolean {
  return Boolean(useAnswer(`push ${shouldAsk}`, shouldAsk ? push.state : undefined).value?.publicKey);
}

/** For the account's settings. */
export function PushChoice(): JSX.Element | null {
  if (!useServerPushes(isSecureContext)) return null;
  const problem = !canPush ? t.unsupported : permission.value === "denied" ? t.blocked : undefined;
  // It shows the tap at once, and goes back if that fails.
  const isOn = isWanted() !== isChanging.value;
  return (
    <>
      {problem ? (
        <p class="field-label">{t.title}</p>
      ) : (
        <Choice
          label={t.title}
          value={isOn ? "on" : "off"}
          options={(["on", "off"] as const).map((value) => ({ value, label: t[value] }))}
          onChange={(value) => setWanted(value === "on")}
        />
      )}
      <p class="small muted">{problem ?? t.about}</p>
    </>
  );
}

/** Where a player is about to wait. The browser asks for permission only after a tap on it. */
export function PushOffer({ about, as: Wrapper = "div" }: PushOfferProps): JSX.Element | null {
  const canOffer = permission.value !== "denied" && !isWanted();
  if (!useServerPushes(canOffer) || !canOffer) return null;
  return (
    <Wrapper class="centred">
      <Button
        kind="quiet"
        icon="bell"
        pending={isChanging.value}
        onClick={() => setWanted(true).then(() => isWanted() && toast(t.enabled))}
      >
        {about === "turn" ? t.offerTurn : t.offerFound}
      </Button>
    </Wrapper>
  );
}

interface PushOfferProps {
  readonly about: "turn" | "found";
  readonly as?: "div" | "li";
}
