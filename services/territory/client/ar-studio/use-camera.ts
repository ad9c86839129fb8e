import { useLayoutEffect, useState } from "preact/hooks";

export type Facing = "user" | "environment";
export type CameraProblem = "denied" | "missing" | "busy" | "insecure";

export interface Camera {
  readonly stream?: MediaStream;
  readonly problem?: CameraProblem;
  /** Whether the device has another camera to switch to. */
  readonly hasOther?: boolean;
}

const PROBLEMS: Readonly<Record<string, CameraProblem>> = {
  NotAllowedError: "denied",
  SecurityError: "denied",
  NotFoundError: "missing",
};

/** The camera runs only while there is a `request`. Another object asks again. */
export function useCamera(request: { readonly facing: Facing } | undefined): Camera {
  const [camera, setCamera] = useState<Camera>({});

  useLayoutEffect(() => {
    setCamera({});
    if (!request) return;
    let isWanted = true;
    const show = (state: Camera): void => void (isWanted && setCamera(state));
    const opening = navigator.mediaDevices.getUserMedia({ video: { facingMode: request.facing, width: 1280 } });
    opening
      .then(async (stream) => {
        stream.getVideoTracks()[0]?.addEventListener("ended", () => show({ problem: "busy" }));
        const devices = await navigator.mediaDevices.enumerateDevices();
        show({ stream, hasOther: devices.filter(({ kind }) => kind === "videoinput").length > 1 });
      })
      .catch((error: Error) => show({ problem: PROBLEMS[error.name] ?? "busy" }));
    return () => {
      isWanted = false;
      opening.then(stop, () => {});
    };
  }, [request]);

  return isSecureContext ? camera : { problem: "insecure" };
}

function stop(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}
