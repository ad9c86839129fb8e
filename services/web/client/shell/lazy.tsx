import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { Button, Loading, Notice, type ScreenProps } from "#kit";
import type { ScreenLoader } from "#kit/game.ts";
import { t } from "./messages.ts";

const loaded = new Map<ScreenLoader, Awaited<ReturnType<ScreenLoader>>>();

/** A screen that is fetched when first shown. If it cannot be fetched, or breaks, the rest of the page lives on. */
export function Lazy({ load, params }: ScreenProps & { load: ScreenLoader }): JSX.Element {
  const [module, setModule] = useState(loaded.get(load));
  const [isMissing, setMissing] = useState(false);
  const [crash] = useErrorBoundary((error) => reportError(error));

  useEffect(() => {
    load().then(
      (fetched) => {
        loaded.set(load, fetched);
        setModule(fetched);
      },
      () => setMissing(true),
    );
  }, [load]);

  if (isMissing || crash) {
    // Browsers remember a failed import, and a new version has other file names: only a reload helps.
    return (
      <Notice text={crash ? t.screenBroke : t.screenMissing}>
        <Button kind="primary" onClick={() => location.reload()}>
          {t.reload}
        </Button>
      </Notice>
    );
  }
  const Shown = module?.default as ComponentType<ScreenProps> | undefined;
  return Shown ? <Shown params={params} /> : <Loading />;
}
