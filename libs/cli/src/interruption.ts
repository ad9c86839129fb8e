/** Aborts when the user or the system asks the command to stop. */
export function interruption(): AbortSignal {
  const stopping = new AbortController();
  // One Ctrl-C arrives several times: from the terminal, and passed on by each launcher above.
  for (const event of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(event, () => stopping.abort());
  return stopping.signal;
}
