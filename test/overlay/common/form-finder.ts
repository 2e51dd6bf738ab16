// Finds forms and fields on a page as a curious user would, and knows none of them by name.
import type { Page } from 'playwright-core';

export interface FoundField {
  /** The same at every visit: its page, its dialog, its element and its label. */
  key: string;
  /** The custom element that draws it. */
  owner: string;
  type: string;
  value: string;
  /** A list's last choice. */
  last?: string;
  inDialog: boolean;
}

interface Finder {
  fields(): Promise<FoundField[]>;
  focus(key: string): void;
  /** Presses the button of that name, with nothing let through to the server. */
  press(name: string): Promise<void>;
  /** Presses new buttons until one brings up a field that is not known, and gives its name. */
  findOpener(known: string[]): Promise<string | undefined>;
}

/** Runs in the page, before its own scripts. */
function installFinder() {
  let muted = false;
  const [send, realFetch] = [WebSocket.prototype.send, fetch];
  WebSocket.prototype.send = function (data) {
    const command = muted && /^42(\/\w+,\d+)\["command"/.exec(data as string);
    if (!command) return send.call(this, data);
    const refusal = `43${command[1]}[{"ok":false,"error":{"code":"offline","message":"Held back by the test."}}]`;
    queueMicrotask(() => this.dispatchEvent(new MessageEvent('message', { data: refusal })));
  };
  window.fetch = (...request) => (muted ? Promise.reject(new Error('muted')) : realFetch(...request));

  const drawn = () => new Promise((done) => setTimeout(done));
  const dialog = () => document.querySelector('dialog[open]');
  const textOf = (element: Element | null | undefined) => element?.textContent?.replace(/[\s\d%]+/g, ' ').trim();
  const visible = <Found extends HTMLElement>(selector: string) =>
    [...(dialog() ?? document).querySelectorAll<Found>(selector)].filter((each) => each.checkVisibility());
  const numbered = <Found>(all: Found[], nameOf: (each: Found) => string) => {
    const names = all.map(nameOf);
    const counted = names.map(
      (name, index) => `${name} #${names.slice(0, index).filter((each) => each === name).length}`,
    );
    return new Map(counted.map((name, index) => [name, all[index]!]));
  };
  function ownerOf(element: Element): string {
    return element.localName.startsWith('tc-') ? element.localName : ownerOf(element.parentElement!);
  }

  function elements() {
    for (const folded of document.querySelectorAll('details')) folded.open = true;
    // Outside a form, a switch or a slider goes to the server at once. The list of pages is no field.
    const all = visible<HTMLInputElement>('input:enabled:not([readonly], [type=file]), textarea, select').filter(
      (each) => !each.closest('nav') && (each.form || !/checkbox|radio|range/.test(each.type)),
    );
    const labelOf = (each: HTMLInputElement) =>
      each.type === 'radio'
        ? each.name
        : (each.ariaLabel ?? textOf(each.labels?.[0]?.querySelector('span') ?? each.labels?.[0]));
    return numbered(
      // Of a row of radio buttons, the last.
      all.filter((each, index) => each.type !== 'radio' || all[index + 1]?.name !== each.name),
      (each) =>
        [location.pathname, textOf(dialog()?.querySelector('h2')), ownerOf(each), labelOf(each)]
          .filter(Boolean)
          .join(' > '),
    );
  }

  const buttons = () => numbered(visible('main button:enabled'), (each) => each.ariaLabel ?? textOf(each)!);
  const pressed = new Set<string>(JSON.parse(sessionStorage.getItem('pressed') ?? '[]'));

  const finder: Finder = {
    async fields() {
      await drawn();
      return [...elements()].map(([key, each]) => ({
        key,
        owner: ownerOf(each),
        type: each.type,
        value: /checkbox|radio/.test(each.type) ? String(each.checked) : each.value,
        last: [...each.querySelectorAll('option')].at(-1)?.value,
        inDialog: dialog() !== null,
      }));
    },
    focus(key) {
      const element = elements().get(key)!;
      element.focus();
      getSelection()?.modify('move', 'forward', 'documentboundary');
    },
    async press(name) {
      muted = true;
      buttons().get(name)?.click();
      await drawn();
      muted = false;
    },
    async findOpener(known) {
      const { hash } = location;
      for (;;) {
        [...(dialog()?.querySelectorAll('button') ?? [])].find((each) => textOf(each)?.startsWith('Close'))?.click();
        if (location.hash !== hash) location.hash = hash;
        await drawn();
        const name = [...buttons().keys()].find((each) => !pressed.has(hash + each));
        if (name === undefined) return undefined;
        sessionStorage.setItem('pressed', JSON.stringify([...pressed.add(hash + name)]));
        await finder.press(name);
        if ((await finder.fields()).some(({ key }) => !known.includes(key))) return name;
      }
    },
  };
  Object.assign(window, { finder });
}

export async function finderOn(page: Page) {
  await page.addInitScript(installFinder);
  await page.reload();
  const call =
    <Name extends keyof Finder>(name: Name) =>
    (...args: Parameters<Finder[Name]>) =>
      page.evaluate<Awaited<ReturnType<Finder[Name]>>>(`finder.${name}(...${JSON.stringify(args)})`);
  return { fields: call('fields'), focus: call('focus'), press: call('press'), findOpener: call('findOpener') };
}
