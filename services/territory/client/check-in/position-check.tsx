import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Icon, Problem, useWakeLock } from "#kit";
import type { Target } from "../../src/shared/check-in.ts";
import { type Bearing, judge } from "./judge.ts";
import { lengthInWords, t } from "./messages.ts";

const FIRST_FIX_MS = 20_000;
const ARROW = "M12 3l6 17-6-4-6 4z";

interface Props {
  readonly target: Target;
  onArrived(): void;
}

/** Each fix is judged and dropped. It is not even drawn on the map, whose tiles would tell their server where it is. */
function Watch({ target, onArrived, onDenied }: Props & { onDenied(): void }): JSX.Element {
  const [bearing, setBearing] = useState<Bearing | "lost" | undefined>(undefined);
  useWakeLock(true);
  useEffect(() => {
    const watch = navigator.geolocation.watchPosition(
      ({ coords }) =>
        setBearing(judge({ lat: coords.latitude, lng: coords.longitude, accuracyMetres: coords.accuracy }, target)),
      (error) => (error.code === error.PERMISSION_DENIED ? onDenied() : setBearing((last) => last ?? "lost")),
      { enableHighAccuracy: true, maximumAge: 0, timeout: FIRST_FIX_MS },
    );
    return () => navigator.geolocation.clearWatch(watch);
  }, [JSON.stringify(target)]);
  const isHere = typeof bearing === "object" && bearing.verdict === "here";
  useEffect(() => {
    if (isHere) onArrived();
  }, [isHere]);

  return (
    <div class="territory-bearing" role="status">
      {typeof bearing !== "object" || isHere ? (
        <p class="small">{bearing === "lost" ? t.noFix : t.locating}</p>
      ) : bearing.verdict === "unsure" ? (
        <p class="small">{t.unsure(lengthInWords(bearing.accuracyMetres))}</p>
      ) : (
        <>
          <span class="territory-compass" style={{ "--eighth": bearing.eighth }} aria-hidden="true">
            <Icon path={ARROW} />
          </span>
          <p>
            <strong>{t.away(lengthInWords(bearing.metres), bearing.eighth)}</strong>
            <span class="small muted">{t.keepWalking}</span>
          </p>
        </>
      )}
    </div>
  );
}

/** The browser is asked for nothing until the player taps. */
export function PositionCheck(props: Props): JSX.Element {
  const [state, setState] = useState<"idle" | "watching" | "denied">("idle");
  if (!isSecureContext) return <Problem>{t.insecure}</Problem>;
  const isWatching = state === "watching";
  return (
    <>
      {isWatching && <Watch {...props} onDenied={() => setState("denied")} />}
      <Problem>{state === "denied" && t.denied}</Problem>
      <Button
        kind={isWatching ? "plain" : "primary"}
        icon="target"
        onClick={() => setState(isWatching ? "idle" : "watching")}
      >
        {isWatching ? t.stop : t.locate}
      </Button>
    </>
  );
}
