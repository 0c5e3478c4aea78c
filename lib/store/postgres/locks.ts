/** The first half of the key of each kind of advisory lock. They start with the letters "CM". */
export const locks = {
  write: 0x43_4d_00_01,
  /** Held by each process that may run jobs, for as long as it lives. */
  process: 0x43_4d_00_02,
  /** Held by each worker that takes projects. */
  worker: 0x43_4d_00_03,
  /** Held by the one worker that owns a project. */
  project: 0x43_4d_00_04,
  /** Held by the one worker that polls exchanges and clears up. */
  chores: 0x43_4d_00_05,
};

export type LockKind = keyof typeof locks;
