import { afterNextFrame } from '../spare-time.ts';

export const nextFrame = (): Promise<void> => new Promise(afterNextFrame);
