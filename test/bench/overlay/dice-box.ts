import express from 'express';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { installPeer } from '../peers.ts';
import { cpuDuring, repeated, withPage } from './meters.ts';

export const DICE_BOX = '@3d-dice/dice-box@1.1.4';

// Its defaults, on a page as large and as transparent as ours.
const PAGE = `<!doctype html>
<style>html, body, #tray, canvas { margin: 0; width: 100vw; height: 100vh; overflow: hidden }</style>
<div id="tray"></div>
<script type="module">
  import DiceBox from '/dice-box.es.js';
  const box = new DiceBox({ container: '#tray', assetPath: '/assets/' });
  await box.init();
  window.box = box;
</script>`;

/** CPU seconds for each roll of the same two dice as a Defend, from the call until it reports that they have stopped. */
export async function diceBoxCpu(rolls: number) {
  const files = join(installPeer(DICE_BOX), 'node_modules', '@3d-dice', 'dice-box', 'dist');
  const server = express()
    .get('/', (_request, response) => void response.send(PAGE))
    .use(express.static(files))
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    return await withPage(async (page, browser) => {
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
      await page.waitForFunction('window.box', undefined, { timeout: 120_000 });
      const roll = () => page.evaluate('box.roll("2d6").then(() => {})');
      await roll();
      return repeated(rolls, () => cpuDuring(browser, roll));
    });
  } finally {
    server.close();
  }
}
