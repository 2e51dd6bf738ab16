import * as z from 'zod';

const ANSWER_WITHIN_MS = 8000;
const ERROR = z.object({ message: z.string() });

export interface HttpAnswer {
  /** 0 when Twitch could not be reached. */
  status: number;
  body: unknown;
  /** Twitch's own words for a failure. Its errors carry no code. */
  message: string;
  /** When a spent allowance comes back, in milliseconds since 1970. */
  resetAt?: number;
}

/** Worth trying again unchanged. */
export const isPassing = ({ status }: HttpAnswer): boolean => status === 0 || status === 429 || status >= 500;

/** Never rejects. */
export async function request(url: string, init: RequestInit): Promise<HttpAnswer> {
  try {
    const response = await fetch(url, { ...init, redirect: 'error', signal: AbortSignal.timeout(ANSWER_WITHIN_MS) });
    const body: unknown = await response.json().catch(() => undefined);
    return {
      status: response.status,
      body,
      message: ERROR.safeParse(body).data?.message ?? '',
      resetAt: Number(response.headers.get('ratelimit-reset')) * 1000 || undefined,
    };
  } catch {
    return { status: 0, body: undefined, message: '' };
  }
}

export const postForm = (url: string, fields: Record<string, string>): Promise<HttpAnswer> =>
  request(url, { method: 'POST', body: new URLSearchParams(fields) });
