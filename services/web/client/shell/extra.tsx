import type { ComponentType, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { useModule } from "#kit";
import type { ScreenLoader } from "#kit/game.ts";

/** A part that its screen can do without: nothing shows until it is fetched, nor if it breaks. */
export function Extra({ load }: { load: ScreenLoader | undefined }): JSX.Element | null {
  const Part = useModule(load) as ComponentType | undefined;
  const [crash] = useErrorBoundary((error) => reportError(error));
  return Part && !crash ? <Part /> : null;
}
