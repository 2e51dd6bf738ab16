import { refuse, type Refusal } from '../../shared/engine/refusal.ts';
import type { Source } from '../../shared/views/look.ts';
import { loaderFileName } from '../../shared/views/obs.ts';
import type { Network } from '../services.ts';
import { fitToCanvas, sceneShows } from './scenes.ts';
import { CODES, hasCode, saidNo, type Session } from './session.ts';

const KIND = 'browser_source';
/** A setting that OBS ignores and keeps: where we pointed a source, so that we know it on another port. */
const MARK = 'tablecue_server';
const NAME_TRIES = 20;
const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[?::1\]?)$/i;

interface BrowserSource {
  name: string;
  settings: Record<string, unknown>;
  /** Missing for a local file. */
  url?: URL;
}

async function browserSources(session: Session): Promise<BrowserSource[]> {
  const { inputs } = await session.call('GetInputList', { inputKind: KIND });
  const names = inputs.flatMap(({ inputName }) => (typeof inputName === 'string' ? [inputName] : []));
  return Promise.all(
    names.map(async (name) => {
      const { inputSettings: settings } = await session.call('GetInputSettings', { inputName: name });
      const { url, is_local_file: isFile } = settings;
      return {
        name,
        settings,
        url: !isFile && typeof url === 'string' && URL.canParse(url) ? new URL(url) : undefined,
      };
    }),
  );
}

function pointsHere(url: URL, network: Network): boolean {
  const own = new URL(network.url());
  const local = LOOPBACK.test(url.hostname) && url.protocol === own.protocol && url.port === own.port;
  return local || [own.origin, ...network.sharedUrls()].includes(url.origin);
}

/** Other parameters are the user's own adjustments of the same page. */
const pageOf = ({ pathname, searchParams }: URL): string =>
  [pathname.replace(/\/$/, ''), searchParams.get('layout') === 'vertical', searchParams.get('name')].join(' ');

function shows({ url, settings }: BrowserSource, source: Source, network: Network): boolean {
  if (!url) return String(settings.local_file).split(/[\\/]/).at(-1) === loaderFileName(source.id);
  const samePage = pageOf(url) === pageOf(new URL(source.path, url.origin === 'null' ? network.url() : url.origin));
  return samePage && (settings[MARK] === url.origin || pointsHere(url, network));
}

const refresh = (session: Session, inputName: string): Promise<unknown> =>
  session.call('PressInputPropertiesButton', { inputName, propertyName: 'refreshnocache' });

/** A source that OBS loaded while the server was down stays blank until it is refreshed. */
export async function refreshSources(session: Session, network: Network): Promise<void> {
  for (const { name, url } of await browserSources(session)) {
    if (!url || !/^\/overlay(\/|$)/.test(url.pathname) || !pointsHere(url, network)) continue;
    await refresh(session, name).catch((error: unknown) => {
      // Trying again would blink the other sources at every heartbeat.
      if (!saidNo(error)) throw error;
    });
  }
}

const settingsFor = ({ width, height }: Source, base: string): Record<string, string | number | boolean> => ({
  width,
  height,
  // A page that stays loaded is already right when its scene comes back.
  shutdown: false,
  restart_when_active: false,
  [MARK]: base,
});

async function create(session: Session, source: Source, base: string, sceneName: string): Promise<string> {
  const name = source.id === 'all' ? 'Tablecue' : `Tablecue: ${source.title}`;
  const inputSettings = { ...settingsFor(source, base), url: base + source.path };
  for (let tried = 1; ; tried++) {
    const inputName = tried === 1 ? name : `${name} ${tried}`;
    try {
      const item = await session.call('CreateInput', { sceneName, inputName, inputKind: KIND, inputSettings });
      await fitToCanvas(session, sceneName, item.sceneItemId, source);
      return `Added "${inputName}" to the scene "${sceneName}".`;
    } catch (error) {
      if (!hasCode(error, CODES.nameTaken) || tried === NAME_TRIES) throw error;
    }
  }
}

async function update(session: Session, found: BrowserSource, source: Source, base: string): Promise<void> {
  const { name: inputName, url } = found;
  const address: Record<string, string> = url ? { url: base + url.pathname + url.search + url.hash } : {};
  await session.call('SetInputSettings', { inputName, inputSettings: { ...settingsFor(source, base), ...address } });
  await refresh(session, inputName);
}

/** Makes sure that one source shows this page, and that the scene holds it. Answers with what it did. */
export async function setUpSource(
  session: Session,
  network: Network,
  source: Source,
  chooseScene: () => Promise<string | Refusal>,
): Promise<string | Refusal> {
  const base = LOOPBACK.test(session.host) ? network.url() : network.sharedUrls()[0];
  if (!base) {
    return refuse(
      'stale',
      'OBS is on another computer: first share Tablecue on the local network, on the Phones page.',
    );
  }
  const { inputKinds } = await session.call('GetInputKindList');
  if (!inputKinds.includes(KIND)) {
    return refuse('stale', 'This OBS was built without the browser source: install OBS from obsproject.com.');
  }
  const sceneName = await chooseScene();
  if (typeof sceneName !== 'string') return sceneName;

  const ours = (await browserSources(session)).filter((candidate) => shows(candidate, source, network));
  const inScene = await sceneShows(session, sceneName);
  const found = ours.find(({ name }) => inScene.has(name)) ?? ours[0];
  if (!found) return create(session, source, base, sceneName);

  await update(session, found, source, base);
  if (inScene.has(found.name)) return `"${found.name}" is already in the scene "${sceneName}", and is up to date.`;
  const item = await session.call('CreateSceneItem', { sceneName, sourceName: found.name });
  await fitToCanvas(session, sceneName, item.sceneItemId, source);
  return `Added "${found.name}" to the scene "${sceneName}".`;
}
