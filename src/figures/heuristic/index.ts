import { audited } from './audited.ts';
import FaultMarks from './FaultMarks.svelte';
import FormulaPanel from './FormulaPanel.svelte';

export default { audited, FaultMarks, FormulaPanel };
