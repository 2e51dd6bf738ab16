const EASE_OUT = 'cubic-bezier(0.2, 0.7, 0.4, 1)';

export const POP: Keyframe[] = [
  { transform: 'scale(1.5)', opacity: 0 },
  { transform: 'none', opacity: 1 },
];

export const RISE: Keyframe[] = [
  { transform: 'translateY(18px)', opacity: 0 },
  { transform: 'none', opacity: 1 },
];

export const isMoving = (): boolean => !document.hidden && document.documentElement.dataset.motion !== 'reduced';

/** Motion is only ever decoration: the element is already in its final state, and nothing waits for the end. */
export function play(
  element: Element | null | undefined,
  frames: Keyframe[],
  duration: number,
  options: KeyframeAnimationOptions = {},
): void {
  if (isMoving()) element?.animate(frames, { duration, easing: EASE_OUT, fill: 'backwards', ...options });
}
