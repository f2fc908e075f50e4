import type { CalendarDate } from '../evidence/fact.ts';
import type { Token } from './tokens.ts';

export type DateField = 'day' | 'month' | 'year';

/** Which token of a date says what. Gives nothing when the text is no date. */
export function readDate(tokens: Token[]): [DateField, Token][] | undefined {
  const months = tokens.filter((token) => token.month);
  const numbers = tokens.filter((token) => token.digits);
  const isSigned = tokens.some(
    (token, at) => '-+−'.includes(token.text) && tokens[at - 1]?.end !== token.start,
  );
  if (isSigned || months.length > 1) return undefined;
  const order = orderOf(
    numbers.map(({ text }) => text),
    months.length === 1,
  );
  if (order.length !== numbers.length || numbers.length + months.length === 0) return undefined;
  return [
    ...order.map((field, at): [DateField, Token] => [field, numbers[at] as Token]),
    ...months.map((token): [DateField, Token] => ['month', token]),
  ];
}

/** In digits the day comes first, as in both languages' dates, unless it cannot. */
function orderOf(numbers: string[], hasMonth: boolean): DateField[] {
  const [first = '', second = ''] = numbers;
  const take = (...fields: DateField[]): DateField[] => fields.slice(0, numbers.length);
  if (first.length === 4) return hasMonth ? take('year') : take('year', 'month', 'day');
  if (hasMonth) return take('day', 'year');
  if (second.length === 4) return take('month', 'year');
  if (numbers.length < 2) return [];
  return Number(second) > 12 ? take('month', 'day', 'year') : take('day', 'month', 'year');
}

export function isTrueOfDate([field, token]: [DateField, Token], date: CalendarDate): boolean {
  return (token.month ?? Number(token.text)) === date[field];
}
