import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Loading } from "#kit";
import { Toasts } from "#kit/ui/toasts.tsx";
import { Banners } from "./banners.tsx";
import { Inspector } from "./inspector.tsx";
import { hasStopped, snapshot } from "./link.ts";
import "./page.css";
import { Phones } from "./phones.tsx";
import { Toolbar } from "./toolbar.tsx";

export function Page(): JSX.Element {
  const bench = snapshot.value;
  useEffect(() => {
    document.title = `${bench?.problem ? "⚠ " : ""}${bench?.game ?? ""} · Workbench`;
  }, [bench?.game, bench?.problem]);
  if (!bench) return <Loading />;
  return (
    <div class="bench" data-stopped={hasStopped.value}>
      <Toolbar bench={bench} />
      <main class="bench-stage">
        <Phones bench={bench} />
        <Banners bench={bench} />
      </main>
      <Inspector bench={bench} />
      <Toasts />
    </div>
  );
}
