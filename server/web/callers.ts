import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';

function hostnameOf(url: string): string | undefined {
  return URL.parse(url)?.hostname.replace(/^\[|\]$|\.$/g, '');
}

/**
 * Why a request is turned away before anything else, if it is. A foreign Host is how a web page would reach us through
 * a name of its own that points here; a foreign Origin is a web page calling us outright.
 */
export function strangerReason({ headers }: IncomingMessage, allowedHosts: readonly string[]): string | undefined {
  const { host = '', origin } = headers;
  const hostname = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/.test(host)
    ? 'localhost'
    : (hostnameOf(`http://${host}`) ?? '');
  if (hostname !== 'localhost' && isIP(hostname) === 0 && !allowedHosts.includes(hostname)) {
    return "Tablecue does not answer to this host name: add it to the allowed host names on the panel's Phones page.";
  }
  if (origin === undefined || origin.replace(/^https?:\/\//, '') === host.toLowerCase()) return undefined;
  // Some tunnels rewrite Host, and leave their own name in Origin.
  return allowedHosts.includes(hostnameOf(origin) ?? '') ? undefined : 'Pages of other sites may not use Tablecue.';
}

export const addressOf = (request: IncomingMessage): string => request.socket.remoteAddress ?? '';
