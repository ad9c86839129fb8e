import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import { OfflineServiceDefinition, type Ticket, type TicketCell } from "@orrery/protocol/territory/v1/offline";
import { CellState } from "@orrery/protocol/territory/v1/play";
import type { GetJourneyResponse } from "@orrery/protocol/territory/v1/territory";
import { useEffect, useState } from "preact/hooks";
import { connect, keep, kept, language, orrery } from "#kit";
import { useKeptPictures } from "../pictures/picture-files.ts";
import { prepareFormulasIn } from "../quiz/rich-text.tsx";
import { refusals } from "../territory.ts";

export const offline = connect(OfflineServiceDefinition, refusals);
/** An organiser's edits to questions show in nothing that the device can compare. */
const RENEW_AFTER_MS = 3_600_000;

interface Copy {
  readonly ticket: Ticket;
  readonly language: string;
  /** False when the browser would not store it, so that it lasts only as long as the page. */
  readonly isSaved?: boolean;
}

export interface Download extends Partial<Copy> {
  readonly pending: boolean;
  readonly problem: string | undefined;
  renew(): void;
}

export function ticketCell(ticket: Ticket | undefined, cellId: string): TicketCell | undefined {
  return ticket?.cells.find(({ challenge }) => challenge?.cell?.cellId === cellId);
}

/** Keeps the cells around the player on the device, without being asked: nobody plans to lose their signal. */
export function useTicket(worldId: string, journey: GetJourneyResponse, mayRenew: boolean): Download {
  const key = `territory.ticket ${worldId}`;
  const [copy, setCopy] = useState<Copy | "none" | undefined>(undefined);
  const download = offline.useCommand("downloadTicket", { inline: true });

  async function renew(): Promise<void> {
    const asked = { worldId, language: language.value };
    const ticket = (await download.run(asked))?.ticket;
    if (!ticket) return;
    const fresh = { ticket, language: asked.language };
    setCopy({ ...fresh, isSaved: await keep(key, fresh) });
  }

  useEffect(() => {
    void kept<Copy>(key).then((found) => setCopy((last) => last ?? found ?? "none"));
  }, [key]);
  const isDue = mayRenew && copy !== undefined && (copy === "none" || isOutdated(copy, journey));
  useEffect(() => {
    if (isDue) void renew();
  }, [isDue, journey.cells.length]);

  const held = copy === "none" ? undefined : copy;
  useEffect(() => prepareFormulasIn(held?.ticket.questions), [held?.ticket]);
  const pictures = useKeptPictures(held?.ticket);
  const pending = download.pending || pictures === "keeping";
  return { ...held, ...(pictures === "no-room" && { isSaved: false }), pending, problem: download.problem, renew };
}

function isOutdated({ ticket, language: inLanguage }: Copy, { world, cells, artifacts }: GetJourneyResponse): boolean {
  const has = (wanted: Artifact): boolean => artifacts.some((each) => each.artifact === wanted && each.assembled);
  const copies = new Map(ticket.cells.map(({ challenge }) => [challenge?.cell?.cellId, challenge?.cell]));
  const lacksOpenCells =
    cells.some(({ cellId, state }) => state === CellState.AVAILABLE && !copies.has(cellId)) &&
    ticket.cells.some(({ challenge }) => challenge?.cell?.state !== CellState.AVAILABLE);
  return (
    lacksOpenCells ||
    inLanguage !== language.value ||
    ticket.mapHash !== world?.mapHash ||
    ticket.miniGame?.level !== world.progress?.level ||
    ticket.codex !== has(Artifact.CODEX) ||
    ticket.miniGame?.compass !== has(Artifact.COMPASS) ||
    orrery.serverNowMs() - ticket.issuedAtMs > RENEW_AFTER_MS ||
    [...copies.values()].some((cell) => cell?.refreshesAtMs && cell.refreshesAtMs < orrery.serverNowMs())
  );
}
