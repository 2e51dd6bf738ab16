import { expect, test } from 'vitest';
import { removeSecrets, storeAsReleased } from '../../support/released-data.ts';
import { startShow, type Show } from '../../support/show.ts';

const OLD_TUNNEL = { address: 'https://old.example', hosts: [] };
const tunnelOf = (show: Show) => show.app.services.panels.read(['players']).players!.tunnel.address;

test('a preference that is now a secret is carried over once', async () => {
  const show = await startShow();
  await show.stop();
  removeSecrets(show.data, 'tunnel');
  storeAsReleased(show.data, { tunnel: OLD_TUNNEL });
  await show.restart();
  expect(tunnelOf(show)).toBe('https://old.example');

  await show.call('PUT', '/api/v1/players/tunnel', { address: '' });
  storeAsReleased(show.data, { tunnel: OLD_TUNNEL });
  await show.restart();
  expect(tunnelOf(show)).toBe('');
});

test('one that was never set is not taken from an older database', async () => {
  const show = await startShow();
  storeAsReleased(show.data, { tunnel: OLD_TUNNEL });
  await show.restart();
  expect(tunnelOf(show)).toBe('');
});
