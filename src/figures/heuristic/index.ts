import { addStyle } from '../add-style.ts';
import { audited } from './audited.ts';
import FaultMarks from './FaultMarks.svelte';
import css from './formula.css?inline';
import FormulaPanel from './FormulaPanel.svelte';

addStyle(css);

export default { audited, FaultMarks, FormulaPanel };
