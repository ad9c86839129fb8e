/** A change of health, with a true minus sign. */
export function signed(change: number): string {
  return change < 0 ? `−${-change}` : change > 0 ? `+${change}` : "0";
}
