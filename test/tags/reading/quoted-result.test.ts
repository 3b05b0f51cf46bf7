import { expect, it } from 'vitest';
import { quotedResult } from '../../../src/tags/reading/quoted-result.ts';
import { lastCallOf } from './support.ts';

it('says why it cannot quote a program', async () => {
  const call = await lastCallOf('<Python id="f" graphe="A-B" appel="f(G, s)" />\n\n<Resultat de="f" />');
  await expect(quotedResult(call)).rejects.toThrow('qui est une figure <Python>');
});
