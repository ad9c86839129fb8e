import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "#kit";
import { t } from "./messages.ts";
import { photograph } from "./photograph.ts";
import { type ArtifactName, Sticker } from "./stickers.tsx";

interface ViewfinderProps {
  readonly stream: MediaStream;
  readonly isMirrored: boolean;
  readonly artifacts: readonly ArtifactName[];
  readonly onFlip: (() => void) | undefined;
  onTaken(picture: File): void;
}

export function Viewfinder({ stream, isMirrored, artifacts, onFlip, onTaken }: ViewfinderProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const video = useRef<HTMLVideoElement>(null);
  const [isLive, setLive] = useState(false);
  const [size, setSize] = useState(32);

  useLayoutEffect(() => {
    if (video.current) video.current.srcObject = stream;
  }, [stream]);

  const take = async (): Promise<void> => {
    if (frame.current && video.current) onTaken(await photograph(frame.current, video.current, isMirrored));
  };
  return (
    <>
      <div ref={frame} class="territory-selfie" data-mirrored={isMirrored}>
        <video ref={video} aria-label={t.preview} autoPlay muted playsInline onPlaying={() => setLive(true)} />
        {artifacts.map((name) => (
          <Sticker key={name} name={name} size={size} />
        ))}
      </div>
      <p class="small muted">{artifacts.length > 0 ? t.arrange : t.noArtifacts}</p>
      {artifacts.length > 0 && (
        <label class="row small">
          {t.size}
          <input
            type="range"
            min="15"
            max="60"
            value={size}
            onInput={(event) => setSize(event.currentTarget.valueAsNumber)}
          />
        </label>
      )}
      <div class="row centred">
        <Button kind="primary" disabled={!isLive} onClick={take}>
          {t.take}
        </Button>
        {onFlip && <Button icon="device" label={t.flip} onClick={onFlip} />}
      </div>
    </>
  );
}
