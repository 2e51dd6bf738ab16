import { recall, remember } from '../../common/memory.ts';

/** Takes a bare token, or a whole sign-in address. */
export function tokenIn(text: string): string {
  const typed = /#token=([^&\s]*)/.exec(text)?.[1];
  if (typed === undefined) return text.trim();
  try {
    return decodeURIComponent(typed);
  } catch {
    return typed;
  }
}

/** Moves a token from the address bar, where a capture would show it, to this browser's memory. */
export function takeToken(): string | undefined {
  if (location.hash.startsWith('#token=')) {
    remember('token', tokenIn(location.hash));
    history.replaceState(null, '', location.pathname);
  }
  return recall('token') || undefined;
}
