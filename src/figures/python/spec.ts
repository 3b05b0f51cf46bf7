import type { ListingLine } from '../../algorithms/listing.ts';
import type { Task } from '../../python/check/task.ts';
import type { FormName } from '../../python/forms.ts';
import type { Recording } from '../../python/recording.ts';

/** What a <Python> tag adds to its figure. */
export interface PythonSpec {
  /** The author's code, highlighted. */
  lines: ListingLine['tokens'][];
  call: string;
  form?: FormName;
  /** Makes it an exercise, whose code is a skeleton. */
  task?: Task;
  /** The run on the figure's own input, and the step at which it opens. */
  recorded?: { recording: Recording; opening: number };
}
