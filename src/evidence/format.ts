import type { CalendarDate, Change, Count, Percent, Quantity } from './fact.ts';
import { CONVENTIONS, type Language } from '../text/language.ts';
import { round, tidy, writeNumber, writePercent } from '../text/numbers.ts';
import type { Unit } from './schema/vocabulary.ts';

/** A quantity as a citation would say it: `56 of 65`, `about 17`, `from 113 to 85`. */
export function formatQuantity(quantity: Quantity, language: Language): string {
  const words = CONVENTIONS[language].quantity;
  const format = (part: Quantity): string => formatQuantity(part, language);
  if (quantity.kind === 'change') {
    return `${words.from} ${format(quantity.from)} ${words.into} ${format(quantity.to)}`;
  }
  if (quantity.kind === 'range') {
    return `${format(quantity.low)} ${words.to} ${format(quantity.high)}`;
  }
  if (quantity.kind === 'date') return formatDate(quantity, language);

  const { approximate } = quantity;
  const hedge = approximate ? `${words[approximate === true ? 'about' : approximate]} ` : '';
  if (quantity.kind !== 'share') return hedge + formatScalar(quantity, language);
  return `${hedge}${writeNumber(quantity.k, language)} ${words.of} ${writeNumber(quantity.n, language)}`;
}

/** The same, followed by its unit: `92 seconds`. */
export function formatWithUnit(
  quantity: Quantity,
  language: Language,
  units: Record<string, Unit>,
): string {
  const text = formatQuantity(quantity, language);
  const forms = quantity.unit === undefined ? undefined : units[quantity.unit]?.[language];
  if (!forms) return text;
  return `${text} ${/(?:^| )1$/.test(text) ? forms[0] : forms[1]}`;
}

/** `-25%`; from zero there is no percentage, so the difference stands for it. */
export function formatRelativeChange(
  { from, to }: Change,
  language: Language,
  decimals = 0,
): string {
  const difference = Math.abs(to.value - from.value);
  const sign = to.value < from.value ? '-' : '+';
  if (from.value === 0) return sign + writeNumber(difference, language);
  return sign + writePercent((difference / from.value) * 100, language, decimals);
}

function formatScalar({ kind, value }: Count | Percent, language: Language): string {
  if (kind === 'count') return writeNumber(value, language);
  // A reported percentage keeps its decimals; a computed one has no last digit.
  const isShort = round(value, 2) === tidy(value);
  return isShort ? `${writeNumber(value, language)}%` : writePercent(value, language);
}

function formatDate({ day, month, year }: CalendarDate, language: Language): string {
  const format = new Intl.DateTimeFormat(CONVENTIONS[language].dateLocale, {
    day: day ? 'numeric' : undefined,
    month: 'long',
    year: year ? 'numeric' : undefined,
    timeZone: 'UTC',
  });
  // A leap year, so that a 29 February with no year exists.
  return format.format(Date.UTC(year ?? 2024, month - 1, day ?? 1));
}
