const CELLS_FOR_SECOND_LEVEL = 3;

/** Each level takes three cells more than the one before: 0, 3, 9, 18, 30... */
export function cellsForLevel(level: number): number {
  return (CELLS_FOR_SECOND_LEVEL * level * (level - 1)) / 2;
}

export function levelAt(completedCells: number): number {
  let level = 1;
  while (cellsForLevel(level + 1) <= completedCells) level++;
  return level;
}
