/** print.css unfolds them with no script, but Safari before 18.4 and Firefox before 143 lack its selector. */
function unfoldForPaper(): void {
  const unfolded = 'details.block, :has(#print-corrections:checked) details';
  for (const details of document.querySelectorAll<HTMLDetailsElement>(unfolded)) {
    if (!details.open) addEventListener('afterprint', () => (details.open = false), { once: true });
    details.open = true;
  }
}

export function offerPrinting(): void {
  document.querySelector('.print-control button')?.addEventListener('click', () => print());
  document
    .querySelector('.print-control label')
    ?.toggleAttribute('hidden', !document.querySelector('.block-correction, .quiz'));
  addEventListener('beforeprint', unfoldForPaper);
}
