import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button, Screen, words } from "#kit";
import "./ar-studio.css";
import { t } from "./messages.ts";
import { type ArtifactName, PICTURES } from "./stickers.tsx";
import { type Facing, useCamera } from "./use-camera.ts";
import { Viewfinder } from "./viewfinder.tsx";

export function ArStudio({ artifacts, back }: { artifacts: readonly ArtifactName[]; back: string }): JSX.Element {
  const [request, setRequest] = useState<{ facing: Facing }>();
  const [picture, setPicture] = useState<File>();
  const { stream, problem, hasOther } = useCamera(picture ? undefined : request);
  const isSelfie = request?.facing !== "environment";
  const flip = (): void => setRequest({ facing: isSelfie ? "environment" : "user" });

  return (
    <Screen title={t.title} back={back} width="narrow" class="territory-studio-ar">
      {picture && <Print picture={picture} onRetake={() => setPicture(undefined)} />}
      {!picture && stream && (
        <Viewfinder
          stream={stream}
          isMirrored={isSelfie}
          artifacts={artifacts}
          onFlip={hasOther ? flip : undefined}
          onTaken={setPicture}
        />
      )}
      {!picture && !stream && (
        <div class="panel stack centred">
          <div class="row centred">
            {Object.entries(PICTURES).map(([name, url]) => (
              <img
                key={name}
                src={url}
                alt=""
                width="80"
                height="80"
                data-owned={artifacts.includes(name as ArtifactName)}
              />
            ))}
          </div>
          <p>{artifacts.length > 0 ? t.invitation : t.noArtifacts}</p>
          <p class={problem ? "small bad" : "small muted"} role="status">
            {problem ? t.problems[problem] : t.privacy}
          </p>
          {problem !== "insecure" && (
            <Button kind="primary" pending={request && !problem} onClick={() => setRequest({ facing: "user" })}>
              {problem ? t.askAgain : t.turnOn}
            </Button>
          )}
        </div>
      )}
    </Screen>
  );
}

function Print({ picture, onRetake }: { picture: File; onRetake(): void }): JSX.Element {
  const url = useMemo(() => URL.createObjectURL(picture), [picture]);
  useLayoutEffect(() => () => URL.revokeObjectURL(url), [url]);
  const files = [picture];
  // Closing the share sheet rejects, and is no fault.
  const share = (): void => void navigator.share({ files }).catch(() => {});
  return (
    <>
      <img class="territory-selfie" src={url} alt={t.picture} />
      <div class="row centred">
        <a class="button button-primary" href={url} download={picture.name}>
          {words.save}
        </a>
        {navigator.canShare?.({ files }) && <Button onClick={share}>{t.share}</Button>}
        <Button onClick={onRetake}>{t.retake}</Button>
      </div>
    </>
  );
}
