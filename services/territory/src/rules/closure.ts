/** Whether players have been kept out of their world. A clock asks before it counts anything against them. */
export interface Closure {
  readonly isShut: boolean;
  /** 0 for a world that has never been closed. */
  readonly reopenedAtMs: number;
}
