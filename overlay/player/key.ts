const NAME = 'tablecue-player-key';

/**
 * Takes the link's secret out of the address bar, since players share their screens. Each tab keeps its own, for a
 * player with two characters, and a new tab gets the latest.
 */
export function takeKey(): string {
  const given = /^#([\w-]+)/.exec(location.hash)?.[1];
  try {
    const key = given ?? sessionStorage.getItem(NAME) ?? localStorage.getItem(NAME) ?? '';
    sessionStorage.setItem(NAME, key);
    if (given) localStorage.setItem(NAME, key);
    history.replaceState(null, '', location.pathname);
    return key;
  } catch {
    // Storage is blocked, so the address has to carry it through a reload.
    return given ?? '';
  }
}
