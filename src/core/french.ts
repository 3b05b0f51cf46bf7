const decimal = new Intl.NumberFormat('fr-FR', { maximumFractionDigits: 9, signDisplay: 'negative' });

/** A number of up to four decimals is shown whole. A longer one keeps two, or two digits if it is small. */
export function shownValue(value: number): number {
  const whole = +value.toFixed(4);
  if (Math.abs(whole - value) < 1e-10) return whole;
  return +(Math.abs(value) < 0.1 ? value.toPrecision(2) : value.toFixed(2));
}

export function formatNumber(value: number): string {
  // Intl is slow, and a figure writes hundreds of small whole numbers at each edit.
  if (Number.isInteger(value) && value >= 0 && value < 1000) return String(value);
  return decimal.format(shownValue(value)).replace('-', '−');
}

/** For a field that is read back: unlike `formatNumber`, it neither rounds nor groups. */
export function typedNumber(value: number): string {
  return String(value).replace('.', ',');
}

export function quote(text: string): string {
  return `«\u00a0${text}\u00a0»`;
}

/** French keeps the singular below two. */
export function counted(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${formatNumber(count)} ${Math.abs(count) < 2 ? singular : plural}`;
}

/** Keeps high punctuation and quotes from wrapping away from their word. */
export function unbreakable(text: string): string {
  return text.replace(/ ([:;?!»])/g, '\u00a0$1').replace(/« /g, '«\u00a0');
}

/** The form in which names are compared when accents and case do not matter. */
export function fold(name: string): string {
  return name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
