/** Whether an address with this host leads every device to itself, and so cannot invite another. */
export function isLocalOnly(hostname: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}
