const PROBE_EVERY_MS = 1000;

const literal = (text: string): string => JSON.stringify(text).replaceAll('<', '\\u003c');

/**
 * A page for a "Local file" browser source, which waits for the server and then becomes the overlay. OBS serves such
 * files from an address of its own, so ours is written in.
 */
export const loaderFor = (serverUrl: string, path: string): string => `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <title>Waiting for Tablecue</title>
  <script>
    async function showWhenReady() {
      try {
        await fetch(${literal(`${serverUrl}/healthz`)}, { cache: 'no-store', mode: 'no-cors' });
        location.replace(${literal(serverUrl + path)});
      } catch {
        setTimeout(showWhenReady, ${PROBE_EVERY_MS});
      }
    }
    showWhenReady();
  </script>
</html>
`;
