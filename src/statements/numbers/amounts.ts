import type { Direction } from '../../evidence/fact.ts';
import type { Unit } from '../../evidence/schema/vocabulary.ts';
import { tidy } from '../../text/numbers.ts';
import { HEDGES, type Hedge } from '../../text/words.ts';
import { classOf, is, isNumber, type Token } from '../words/tokens.ts';

const SUFFIXES = ['percent', 'times', 'points'] as const;

/** One number of a text, with what stands beside it. */
export interface Amount {
  value: number;
  decimals: number;
  form: 'plain' | 'fraction' | (typeof SUFFIXES)[number];
  /** What the typed number was multiplied by: 1,000 in "65 thousand". */
  scale: number;
  /** The unit of time or money that `value` is in. */
  measure: Unit['measure'];
  /** The numbers that it was typed as: several in "3 h 15 min". */
  typed: Token[];
  sign: Direction | undefined;
  hedge: Hedge | undefined;
  /** The tokens between the previous number and this one. */
  before: Token[];
  /** Those between this one and the next. */
  after: Token[];
}

const SIGNS: Record<string, Direction> = { '+': 'up', '-': 'down', '–': 'down', '−': 'down' };

/** Reads the numbers of a text. Gives nothing when it holds digits that are no number. */
export function readAmounts(tokens: Token[]): Amount[] | undefined {
  const rest = [...tokens];
  const amounts: Amount[] = [];
  let before: Token[] = [];
  for (let token; (token = rest.shift());) {
    // "About a minute".
    const isOne = is(token, 'indefinite') && amounts.length === 0 && rest[0]?.measure;
    if (!isOne && (!isNumber(token) || isArticle(token, rest))) {
      before.push(token);
      continue;
    }
    const number = takeNumber(isOne ? { ...token, value: 1 } : token, rest);
    if (!number) return undefined;
    const sign = takeSign(before, token, tokens);
    const hedge = before.findLast((word) => is(word, ...HEDGES) && !is(word, 'hedgeAfter'));
    const currency = before.slice(-1).find((word) => is(word, 'currency'));
    const measure = number.measure ?? currency?.measure;
    const after: Token[] = [];
    amounts.push({ ...number, measure, sign, hedge: classOf(hedge, HEDGES), before, after });
    before = after;
  }
  for (const amount of amounts) {
    // "7 or more", and "7 at most" when no number follows.
    const isHedge = (word: Token): boolean =>
      is(word, 'hedgeAfter') || (amount === amounts.at(-1) && is(word, 'atLeast', 'atMost'));
    amount.hedge ??= classOf(amount.after.find(isHedge), HEDGES);
  }
  return amounts;
}

/** "Uma redução de 25%" counts no reductions. */
function isArticle(token: Token, [next, ...rest]: Token[]): boolean {
  const counts = next?.unit ?? next?.scale ?? is(next, 'of', 'in', 'to', 'and', ...SUFFIXES);
  return is(token, 'indefinite') && !counts && [next, ...rest].some(isNumber);
}

/** "%" or "times", but not "twice". */
export function isSuffix(token: Token | undefined): boolean {
  return is(token, ...SUFFIXES) && !isNumber(token);
}

type Taken = Pick<Amount, 'value' | 'decimals' | 'form' | 'scale' | 'measure' | 'typed'>;

/** Reads the number at `token`, and removes from `rest` the words that are part of it. */
function takeNumber(token: Token, rest: Token[]): Taken | undefined {
  let { value } = token;
  if (value === undefined) return undefined;
  const typed = [token];

  // "4 and a half minutes", "a minute and a half".
  const takeHalf = (at: number): number => {
    if (!is(rest[at], 'and') || rest[at + 1]?.value !== 1 / 2) return 0;
    typed.push(...rest.splice(at, 2).slice(1));
    return 1 / 2;
  };
  value += takeHalf(0);
  const scale = rest[0]?.scale ? (rest.shift()?.scale ?? 1) : 1;
  value = tidy(value * scale);

  // The unit stays in `rest`, for the check of units. It follows "-" or "an" in "half an hour".
  const at = rest[0]?.text === '-' || is(rest[0], 'indefinite') ? 1 : 0;
  let measure = is(token, 'times') ? undefined : rest[at]?.measure;
  if (measure) {
    value += takeHalf(at + 1);
    // "3 h 15 min" and "3h15" are 195 minutes, and as precise as that.
    const from = is(rest[at + 1], 'and') ? at + 2 : at + 1;
    const [number, minor] = [rest[from], rest[from + 1]?.measure];
    const isMinor = minor?.of === measure.of && minor.size < measure.size;
    if (number && isNumber(number) && (isMinor || rest[at]?.end === number.start)) {
      const size = isMinor ? minor.size : measure.size / 60;
      value = (value * measure.size) / size + (number.value ?? Number(number.text));
      measure = { ...measure, size };
      typed.push(number);
      rest.splice(at + 1, from - at + (isMinor ? 1 : 0));
    }
  }
  const suffix = classOf(!is(token, 'times') && isSuffix(rest[0]) ? rest.shift() : token, SUFFIXES);
  const form = is(token, 'fraction') && !measure ? 'fraction' : (suffix ?? 'plain');
  return { value, decimals: token.decimals ?? 0, form, scale, measure, typed };
}

/** A dash that touches the number is its sign, unless it also touches what comes before. */
function takeSign(before: Token[], number: Token, tokens: Token[]): Direction | undefined {
  const mark = before.at(-1);
  if (mark?.end !== number.start || !Object.hasOwn(SIGNS, mark.text)) return undefined;
  if (tokens.some((token) => token.end === mark.start && token.text !== '(')) return undefined;
  before.pop();
  return SIGNS[mark.text];
}
