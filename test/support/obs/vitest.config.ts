import { defineConfig } from 'vitest/config';
import base from '../../../vite.config.ts';

/** For the run that `test/server/adapters/obs/real-obs.test.ts` starts inside a network namespace. */
// oxlint-disable-next-line import/no-default-export
export default defineConfig((environment) => {
  const config = base(environment);
  return {
    ...config,
    test: {
      ...config.test,
      include: ['test/server/adapters/obs/real/*.inside.ts'],
      fileParallelism: false,
      testTimeout: 180_000,
      expect: { poll: { timeout: 40_000 } },
    },
  };
});
