let lastClicked = '';

/** The second half of a double click may land on whatever has moved under the pointer, and never means a second roll. */
export function isSlip(event: MouseEvent, repeatable: string = ''): boolean {
  const slip = event.detail > 1 && (repeatable === '' || repeatable !== lastClicked);
  lastClicked = repeatable;
  return slip;
}

/**
 * For `mousedown`: a clicked button does not take the focus, or a stray Enter or Space would press it again. A field
 * still lets go of it, so that keys are hotkeys again.
 */
export function leaveUnfocused(event: MouseEvent): void {
  if (!(event.target instanceof Element) || !event.target.closest('button')) return;
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  event.preventDefault();
}
