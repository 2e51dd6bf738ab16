import { isRefusal } from '../../shared/engine/refusal.ts';
import type { Action } from '../../shared/views/desk.ts';
import type { ObsStatus } from '../../shared/views/obs.ts';
import { createPresser } from '../deck/presser.ts';
import type { Feature, Services } from '../services.ts';
import { createConnection } from './connection.ts';
import { watchScript, type ScriptWatch } from './hotkeys.ts';
import { createLink } from './link.ts';
import { createMoments, type ObsMoments } from './moments.ts';
import { setUpRoutes } from './routes.ts';
import { sceneNames } from './scenes.ts';
import { refreshSources } from './sources.ts';

export type Obs = Feature & ObsMoments;

export function createObs(
  services: Services,
  actions: () => Action[],
  onActionsChange: (listener: () => void) => void,
): Obs {
  const { panels, network } = services;
  let script: ScriptWatch | undefined;
  let scenes: string[] = [];
  let refreshed = false;
  let published = '';

  const publish = panels.section('obs', status);
  const presser = createPresser(services, actions, publish);
  const link = createLink(services, {
    changed: publishIfChanged,
    beat: () => void survey(),
    opened(session) {
      script = watchScript(session, actions, { pressed: (id) => presser.press(id), reported: () => void survey() });
      for (const event of ['SceneCreated', 'SceneRemoved', 'SceneNameChanged'] as const) {
        session.on(event, () => void survey());
      }
      void survey();
    },
  });
  const connection = createConnection(services, link);
  onActionsChange(() => void survey());

  function status(): ObsStatus {
    const session = link.session();
    return {
      light: link.light(),
      address: connection.address(),
      connected: session &&
        script && { version: session.version, passwordless: session.passwordless, scenes, script: script.status() },
      lastKey: presser.last(),
    };
  }

  function publishIfChanged(): void {
    const now = JSON.stringify(status());
    if (now !== published) publish();
    published = now;
  }

  let surveying = false;
  let again = false;

  /** Catches up with OBS. Whatever fails here is tried again at the next heartbeat. */
  async function survey(): Promise<void> {
    again = true;
    if (surveying || !link.session()) return;
    surveying = true;
    while (again) {
      again = false;
      await link.use(async (session) => {
        scenes = await sceneNames(session);
        await script?.check();
      });
      publishIfChanged();
      refreshed ||= !isRefusal(await link.use((session) => refreshSources(session, network)));
    }
    surveying = false;
  }

  return {
    ...createMoments(link),
    routes: [...connection.routes, ...setUpRoutes(services, link, actions)],
    start: () => connection.resume(),
    close: () => link.disconnect(),
  };
}
