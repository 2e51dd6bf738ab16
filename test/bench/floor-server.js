// The least that any such server can do: express and socket.io around one synced append. Run by plain Node, as ours is.
import { createServer } from 'node:http';
import { join } from 'node:path';
import express from 'express';
import Database from 'libsql';
import { Server } from 'socket.io';

const [port, folder] = process.argv.slice(2);
const database = new Database(join(folder, 'floor.db'));
database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE IF NOT EXISTS log (body TEXT)');
const append = database.prepare('INSERT INTO log VALUES (?)');
const app = express();
const http = createServer(app);
const overlay = new Server(http).of('/overlay');

app.get('/healthz', (_request, response) => response.json({ ok: true }));
app.post('/api/v1/commands', express.json(), (request, response) => {
  const seq = append.run([JSON.stringify(request.body)]).lastInsertRowid;
  overlay.emit('update', { seq, ...request.body });
  response.json({ ok: true, seq });
});
http.listen(Number(port), '127.0.0.1');
