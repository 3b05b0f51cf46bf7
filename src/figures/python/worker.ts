import { expose } from 'comlink';
import { algorithmsNeeded } from '../../algorithms/pose.ts';
import type { Input } from '../../core/input.ts';
import type { Settings } from '../../core/settings.ts';
import { check, type Exercise, type Verdict } from '../../python/check/check.ts';
import type { FormName } from '../../python/forms.ts';
import type { Execute, Program } from '../../python/protocol.ts';
import { record } from '../../python/record.ts';
import type { Recording } from '../../python/recording.ts';
import { startInWorker } from '../../python/start-in-worker.ts';
import { Subject } from '../../python/subject.ts';
import { library, loadAlgorithms } from '../library.ts';

let execute: Execute;

const service = {
  async start(folder: string, onProgress: (share: number) => void): Promise<void> {
    execute = await startInWorker(folder, onProgress);
  },
  async run(program: Program, input: Input, settings?: Settings, form?: FormName): Promise<Recording> {
    await loadAlgorithms(algorithmsNeeded(input, []));
    return record(execute, program, new Subject(input, library, settings), form);
  },
  async check(program: Program, exercise: Exercise): Promise<Verdict> {
    await loadAlgorithms(algorithmsNeeded(exercise.model, []));
    return check(execute, program, exercise, library);
  },
};

export type Service = typeof service;

expose(service);
