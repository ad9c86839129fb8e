import type { CheckInPoint } from "@orrery/protocol/territory/v1/check_in";
import { TerritoryServiceDefinition } from "@orrery/protocol/territory/v1/territory";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  connection,
  LinkButton,
  Loading,
  language,
  navigate,
  orrery,
  Problem,
  Screen,
  type ScreenProps,
  toast,
} from "#kit";
import { codeIn, printedCode } from "../../src/shared/check-in.ts";
import { keptMap } from "../map/use-chart.ts";
import { visited } from "../visits.ts";
import { arrivalsIn, noteArrival } from "./arrivals.ts";
import "./check-in.css";
import { pointWithCode } from "./checking-in.ts";
import { t } from "./messages.ts";

/** The hunts whose maps are fetched again, in case a code was added since they were last opened. */
const MAX_FETCHED = 3;

const fetchedMap = async (worldId: string) =>
  connection.peek() === "offline"
    ? undefined
    : orrery.call(TerritoryServiceDefinition, "getMap", { worldId, language: language.value }).then(
        ({ map }) => map,
        () => undefined,
      );

/** Among the hunts that this device has opened, the latest first. */
async function findCode(code: string): Promise<{ worldId: string; point: CheckInPoint; name?: string } | undefined> {
  const worldIds = visited().map(({ worldId }) => worldId);
  for (const [mapOf, among] of [
    [keptMap, worldIds],
    [fetchedMap, worldIds.slice(0, MAX_FETCHED)],
  ] as const) {
    for (const worldId of among) {
      const map = await mapOf(worldId);
      const point = pointWithCode(map?.checkIns ?? [], code);
      if (point) return { worldId, point, name: map?.places.find(({ cellId }) => cellId === point.cellId)?.name };
    }
  }
  return undefined;
}

/** Where a sheet's QR code leads a camera app. It names no hunt, so a passer-by cannot join one from it. */
export default function ScannedScreen({ params }: ScreenProps<"code">): JSX.Element {
  const code = codeIn(params.code);
  const [isUnknown, setUnknown] = useState(false);
  useEffect(() => {
    if (!code) return undefined;
    let isWanted = true;
    void findCode(code).then((found) => {
      if (!isWanted) return;
      if (!found) return setUnknown(true);
      const { worldId, point, name } = found;
      if (!arrivalsIn(worldId)[point.cellId]?.isSent) noteArrival(worldId, point.cellId, { code });
      toast(t.done(name ?? printedCode(code)), "good");
      navigate(`/territory/${worldId}?at=${point.cellId}&open`, { replace: true });
    });
    return () => {
      isWanted = false;
    };
  }, [code]);

  return (
    <Screen title={t.title} width="narrow">
      {code && !isUnknown ? (
        <Loading />
      ) : (
        <div class="panel stack">
          {code ? <p>{t.noHunt}</p> : <Problem>{t.notACode}</Problem>}
          {code && <p class="territory-found-code">{printedCode(code)}</p>}
          <LinkButton href="/territory">{t.hunts}</LinkButton>
        </div>
      )}
    </Screen>
  );
}
