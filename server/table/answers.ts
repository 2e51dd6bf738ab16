import type { Refusal } from '../../shared/engine/refusal.ts';
import { failureOf } from '../web/route.ts';
import type { Answer } from './types.ts';

export const refusalAnswer = (refusal: Refusal, confidential: boolean = false, failedAt?: number): Answer => ({
  reply: failureOf(refusal),
  kind: 'refusal',
  revealAt: 0,
  confidential,
  failedAt,
});

export const plainAnswer = (kind: Answer['kind'], seq: number, message: string, confidential: boolean): Answer => ({
  reply: { ok: true, seq, message },
  kind,
  revealAt: 0,
  confidential,
});
