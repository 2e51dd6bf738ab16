import { randomBytes } from 'node:crypto';
import { CHAT_SCOPES, CLIENT_ID, failure, userIdOf, type Answer, type Call } from './world.ts';

const DEVICE_GRANT = 'urn:ietf:params:oauth:grant-type:device_code';

interface Grant {
  login: string;
  scopes: string[];
}

export type Oauth = ReturnType<typeof createOauth>;

export function createOauth(origin: string) {
  const accessTokens = new Map<string, Grant>();
  const refreshTokens = new Map<string, Grant>();
  const devices = new Map<string, { scopes: string[]; login?: string }>();
  const issued: string[] = [];
  /** `isDown`: Twitch cannot hand out tokens for now. */
  const app = { isConfidential: false, isDown: false };

  function grant(login: string, scopes = CHAT_SCOPES) {
    // Real refresh tokens hold characters that must be escaped in a form.
    const [access, refresh] = [randomBytes(15).toString('hex'), `${randomBytes(20).toString('hex')}%+/=`];
    accessTokens.set(access, { login, scopes });
    refreshTokens.set(refresh, { login, scopes });
    issued.push(access, refresh);
    return { access_token: access, refresh_token: refresh, expires_in: 14_820, scope: scopes, token_type: 'bearer' };
  }

  function token(form: URLSearchParams): Answer {
    if (app.isDown) return failure(503, 'Service Unavailable');
    if (form.get('grant_type') === 'refresh_token') {
      if (app.isConfidential) return failure(400, 'missing client secret');
      const old = refreshTokens.get(form.get('refresh_token') ?? '');
      refreshTokens.delete(form.get('refresh_token') ?? '');
      return old ? { status: 200, body: grant(old.login, old.scopes) } : failure(400, 'Invalid refresh token');
    }
    const code = form.get('device_code') ?? '';
    const device = devices.get(code);
    if (form.get('grant_type') !== DEVICE_GRANT || !device) return failure(400, 'invalid device code');
    if (!device.login) return failure(400, 'authorization_pending');
    devices.delete(code);
    return { status: 200, body: grant(device.login, device.scopes) };
  }

  function answer({ method, path, headers, body }: Call): Answer | undefined {
    if (method === 'GET' && path === '/oauth2/validate') {
      const owner = accessTokens.get(headers.authorization?.replace(/^(?:OAuth|Bearer) /, '') ?? '');
      if (!owner) return failure(401, 'invalid access token');
      const { login, scopes } = owner;
      const about = { client_id: CLIENT_ID, login, user_id: userIdOf(login), expires_in: 14_000 };
      return { status: 200, body: { ...about, scopes: scopes.length > 0 ? scopes : null } };
    }
    if (method !== 'POST' || !headers['content-type']?.startsWith('application/x-www-form-urlencoded'))
      return undefined;
    const form = new URLSearchParams(body);
    if (form.get('client_id') !== CLIENT_ID) return failure(400, 'invalid client');
    if (path === '/oauth2/token') return token(form);
    if (path === '/oauth2/revoke') {
      return accessTokens.delete(form.get('token') ?? '') ? { status: 200 } : failure(400, 'Invalid token');
    }
    if (path !== '/oauth2/device') return undefined;
    const code = randomBytes(20).toString('hex');
    devices.set(code, { scopes: form.get('scopes')?.split(' ') ?? [] });
    issued.push(code);
    const shown = { user_code: 'WXYZABCD', verification_uri: `${origin}/activate?device-code=WXYZABCD` };
    return { status: 200, body: { ...shown, device_code: code, expires_in: 1800, interval: 5 } };
  }

  return {
    app,
    answer,
    grant,
    /** Every secret handed out so far. */
    issued,
    ownerOf: (accessToken: string) => accessTokens.get(accessToken),
    /** The user presses Authorize. */
    approve(login: string): void {
      for (const device of devices.values()) device.login = login;
    },
    deny: () => devices.clear(),
    /** Tokens no longer carry this scope. */
    withdraw(scope: string): void {
      for (const held of accessTokens.values()) held.scopes = held.scopes.filter((each) => each !== scope);
    },
    /** Four hours pass. As at Twitch, the connections that the tokens opened stay open. */
    expire: () => accessTokens.clear(),
    /** The user disconnects the app. */
    revoke(): void {
      accessTokens.clear();
      refreshTokens.clear();
    },
  };
}
