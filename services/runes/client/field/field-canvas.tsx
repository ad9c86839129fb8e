import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { theAtlas } from "./atlas.ts";
import { canvasPainter } from "./canvas-painter.ts";
import { glPainter } from "./gl-painter.ts";
import type { Painter, Scene } from "./painter.ts";
import type { Camera } from "./use-camera.ts";

const MAX_PIXEL_RATIO = 3;

/** Draws only when the scene or the camera changes. Without WebGL2, or once its context is lost, a 2D canvas takes over. */
export function FieldCanvas({ scene, camera }: { scene: Scene; camera: Camera }): JSX.Element {
  const [kind, setKind] = useState<"webgl2" | "canvas">("webgl2");
  const ref = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter | undefined>(undefined);
  const { width, height, left, top, cell } = camera;

  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    painter.current = (kind === "webgl2" ? glPainter : canvasPainter)(canvas, theAtlas());
    const fallBack = (): void => setKind("canvas");
    if (!painter.current) return fallBack();
    canvas.addEventListener("webglcontextlost", fallBack);
    return () => {
      canvas.removeEventListener("webglcontextlost", fallBack);
      // A browser allows few contexts, and frees them late.
      canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
    };
  }, [kind]);

  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const ratio = Math.min(MAX_PIXEL_RATIO, devicePixelRatio);
    const pixels = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
    painter.current?.(scene, { left: left * ratio, top: top * ratio, cell: cell * ratio });
  }, [kind, scene.field, JSON.stringify(scene.layings), width, height, left, top, cell]);

  // A canvas keeps its first kind of context for ever, so each painter needs its own.
  return <canvas key={kind} ref={ref} data-painter={kind} />;
}
