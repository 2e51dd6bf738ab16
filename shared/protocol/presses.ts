/** Sooner than this after a press, another is the second half of a double one. */
export const DOUBLE_PRESS_MS = {
  /** From letting go of a mouse button or the screen to pressing it again. */
  pointer: 400,
  /** From one press of a key, OBS hotkey or deck button to the next. */
  key: 300,
} as const;
