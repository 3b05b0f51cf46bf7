import { runInNewContext } from 'node:vm';

/** Runs synchronous work, and says whether it ended before it had to be interrupted. */
export function endsWithin(seconds: number, work: () => void): boolean {
  try {
    runInNewContext('work()', { work }, { timeout: seconds * 1000, displayErrors: false });
    return true;
  } catch (error) {
    if (Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw error;
  }
}
