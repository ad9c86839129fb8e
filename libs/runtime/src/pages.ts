import { RefusalError } from "@orrery/protocol";

const PAGE_ROWS = 20;

/** One page of a history. `read` gives up to `limit` rows whose position is below `before`, the highest first. */
export async function readPage<Row extends { position: number }>(
  pageToken: string,
  read: (before: number, limit: number) => Promise<Row[]>,
): Promise<{ rows: Row[]; nextPageToken: string }> {
  if (!/^\d{0,15}$/.test(pageToken)) {
    throw new RefusalError("invalid_page_token", "This is not a token of an earlier page.");
  }
  const found = await read(pageToken ? Number(pageToken) : Number.MAX_SAFE_INTEGER, PAGE_ROWS + 1);
  const rows = found.slice(0, PAGE_ROWS);
  return { rows, nextPageToken: found.length > PAGE_ROWS ? String(rows.at(-1)?.position) : "" };
}
