import type { BuildEnvironmentOptions } from 'vite';

/**
 * Left alone, the bundler makes a file of each module that two lazy parts share. A lesson then asks for dozens of
 * tiny files, which compress badly. These groups hold what pages download together anyway.
 */
export const CLIENT_BUILD: BuildEnvironmentOptions = {
  rolldownOptions: {
    output: {
      codeSplitting: {
        groups: [
          {
            name: 'page',
            test: /preload-helper|src\/(core\/french|site\/address|figures\/(in-view|storage|practice\/progress))\.ts$/,
          },
          {
            name: 'figure',
            test: /src\/figures\/(start\.ts|views\/Surface\.svelte)$|src\/algorithms\/shared\/ending\.ts$/,
          },
        ],
      },
    },
  },
};
