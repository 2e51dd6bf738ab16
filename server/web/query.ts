import type { Request } from 'express';

/** Of a parameter that is given twice, the last. */
export const queryText = (request: Request, name: string): string | undefined =>
  [request.query[name]].flat().findLast((value) => typeof value === 'string');
