import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Problem, useModule } from "#kit";
import { type Facing, useCamera } from "../ar-studio/use-camera.ts";
import { t } from "./messages.ts";

const BETWEEN_FRAMES_MS = 150;
const loadReader = () => import("./read-qr.ts");

/** The browser is asked for nothing until the player taps, and no picture leaves the page. */
export function Scanner({ onRead }: { onRead(text: string): void }): JSX.Element {
  const [request, setRequest] = useState<{ facing: Facing } | undefined>(undefined);
  const { stream, problem } = useCamera(request);
  const readQr = useModule(loadReader);
  const video = useRef<HTMLVideoElement>(null);
  const latest = useRef(onRead);
  latest.current = onRead;

  useLayoutEffect(() => {
    if (!video.current || !stream) return;
    video.current.srcObject = stream;
    video.current.scrollIntoView({ block: "nearest" });
  }, [stream]);
  useEffect(() => {
    if (!stream || !readQr) return undefined;
    let [timer, last] = [0, ""];
    const look = (): void => {
      const text = (video.current && readQr(video.current)) || last;
      if (text !== last) latest.current(text);
      last = text;
      timer = window.setTimeout(look, BETWEEN_FRAMES_MS);
    };
    look();
    return () => clearTimeout(timer);
  }, [stream, readQr]);

  if (problem === "insecure") return <p class="small muted">{t.noCamera}</p>;
  return (
    <>
      {stream && (
        <div class="territory-scanner">
          <video ref={video} aria-label={t.viewfinder} autoPlay muted playsInline />
          <p class="small">{t.aim}</p>
        </div>
      )}
      <Problem>{problem && (problem === "denied" ? t.cameraDenied : t.noCamera)}</Problem>
      <Button
        kind={stream ? "plain" : "primary"}
        icon="camera"
        pending={request !== undefined && !stream && !problem}
        onClick={() => setRequest(stream ? undefined : { facing: "environment" })}
      >
        {stream ? t.stop : t.scan}
      </Button>
    </>
  );
}
