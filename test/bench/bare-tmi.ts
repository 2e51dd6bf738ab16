// tmi.js with one listener that does nothing: the most that any bot built on it could read. Takes the stand-in's port.
import tmi from 'tmi.js';

const client = new tmi.Client({
  connection: { server: '127.0.0.1', port: Number(process.argv[2]), secure: false, reconnect: false },
  options: { skipUpdatingEmotesets: true },
  channels: ['show'],
});
client.on('message', () => {});
client.on('disconnected', () => process.exit());
await client.connect();
