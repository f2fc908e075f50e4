import type { Direction } from '../evidence/fact.ts';
import type { Unit } from '../evidence/schema/vocabulary.ts';
import { WORD_CLASSES } from '../text/language-words.ts';
import { readNumber, tidy } from '../text/numbers.ts';
import type { Hedge, Meaning } from './lexicon.ts';
import { is, isNumber, type Lexer, type Token } from './tokens.ts';

/** One number of a text, with what stands beside it. */
export interface Amount {
  value: number;
  decimals: number;
  form: 'plain' | 'fraction' | NonNullable<Meaning['suffix']>;
  /** What the typed number was multiplied by: 1,000 in "65 thousand". */
  scale: number;
  /** The unit of time or money that `value` is in. */
  measure: Unit['measure'];
  /** The numbers that it was typed as: several in "twenty-one" and "3 h 15 min". */
  typed: Token[];
  sign: Direction | undefined;
  hedge: Hedge | undefined;
  /** The tokens between the previous number and this one. */
  before: Token[];
  /** Those between this one and the next. */
  after: Token[];
}

/** One number ("86%"), or two that belong together ("56 of 65", "1 in 7", "from 113 to 85"). */
export interface Statement {
  first: Amount;
  pair?: { link: NonNullable<Meaning['link']>; second: Amount };
}

const SIGNS: Record<string, Direction> = { '+': 'up', '-': 'down', '–': 'down', '−': 'down' };
const WHOLE_CURRENCY = { of: 'money', size: 100 };

/** Reads the numbers of a text. Gives nothing when it holds digits that are no number. */
export function readAmounts(tokens: Token[], lexer: Lexer): Amount[] | undefined {
  const rest = [...tokens];
  const amounts: Amount[] = [];
  let before: Token[] = [];
  for (let token; (token = rest.shift());) {
    // "About a minute".
    const isOne = is(token, 'indefinite') && amounts.length === 0 && measureOf(rest[0], lexer);
    if (!isOne && (!isNumber(token) || isArticle(token, rest))) {
      before.push(token);
      continue;
    }
    const number = takeNumber(isOne ? { ...token, value: 1 } : token, rest, lexer);
    if (!number) return undefined;
    const sign = takeSign(before, token, tokens);
    const hedge = before.findLast((word) => word.hedge && !is(word, 'trailing'))?.hedge;
    const measure = number.measure ?? measureOf(before.at(-1), lexer, 'currency');
    const after: Token[] = [];
    amounts.push({ ...number, measure, sign, hedge, before, after });
    before = after;
  }
  for (const amount of amounts) {
    const isLast = amount === amounts.at(-1);
    amount.hedge ??= amount.after.find(
      (word) => is(word, 'trailing') || (isLast && is(word, 'atLeast', 'atMost') && !word.trend),
    )?.hedge;
  }
  return amounts;
}

/** "Uma redução de 25%" counts no reductions. */
function isArticle(token: Token, [next, ...rest]: Token[]): boolean {
  const counts = next?.unit ?? next?.link ?? next?.scale ?? next?.suffix;
  return is(token, 'indefinite') && !counts && [next, ...rest].some(isNumber);
}

function measureOf(token: Token | undefined, { units }: Lexer, only?: 'currency'): Unit['measure'] {
  if (is(token, 'currency')) return WHOLE_CURRENCY;
  return only ? undefined : units[token?.unit ?? '']?.measure;
}

type Taken = Pick<Amount, 'value' | 'decimals' | 'form' | 'scale' | 'measure' | 'typed'>;

/** Reads the number at `token`, and removes from `rest` the words that are part of it. */
function takeNumber(token: Token, rest: Token[], lexer: Lexer): Taken | undefined {
  const literal =
    token.value === undefined
      ? readNumber(token.text, lexer.language)
      : { value: token.value, decimals: 0 };
  if (!literal) return undefined;
  let { value } = literal;
  const typed = [token];

  // "twenty-one", "cento e vinte e três": a round word, a joiner, a smaller word.
  for (let last = token.value; last !== undefined && last >= 20 && last % 10 === 0;) {
    const [joiner, next] = rest;
    const joins = joiner?.text === WORD_CLASSES[lexer.language].joiner;
    if (!joins || !next?.value || next.value >= (last < 100 ? 10 : 100)) break;
    last = next.value;
    value += last;
    typed.push(...rest.splice(0, 2).slice(1));
  }
  const takeHalf = (at: number): void => {
    if (rest[at]?.link !== 'and' || rest[at + 1]?.value !== 1 / 2) return;
    value += 1 / 2;
    typed.push(...rest.splice(at, 2).slice(1));
  };
  takeHalf(0);
  const scale = rest[0]?.scale ? (rest.shift()?.scale ?? 1) : 1;
  value = tidy(value * scale);

  // The unit stays in `rest`, for the check of units. It follows "-" or "an" in "half an hour".
  const at = rest[0]?.text === '-' || is(rest[0], 'indefinite') ? 1 : 0;
  const measure = token.suffix ? undefined : measureOf(rest[at], lexer);
  if (measure) {
    takeHalf(at + 1);
    const from = rest[at + 1]?.link === 'and' ? at + 2 : at + 1;
    const minor = minorPart(rest.slice(from - 1), measure, lexer);
    if (minor) {
      value += minor.value;
      typed.push(rest[from] as Token);
      rest.splice(at + 1, from - at - 1 + minor.length);
    }
  }
  const suffix =
    token.suffix ?? (rest[0]?.suffix && !isNumber(rest[0]) ? rest.shift()?.suffix : undefined);
  const form = token.fraction && !measure ? 'fraction' : (suffix ?? 'plain');
  return { ...literal, value, form, scale, measure, typed };
}

/** The "15 min" of "3 h 15 min", or the "15" of "3h15", as a part of the larger unit. */
function minorPart(
  [previous, number, unit]: Token[],
  major: NonNullable<Unit['measure']>,
  lexer: Lexer,
): { value: number; length: number } | undefined {
  if (!number || !isNumber(number)) return undefined;
  const value = number.value ?? Number(number.text);
  const minor = measureOf(unit, lexer);
  if (minor?.of === major.of && minor.size < major.size) {
    return { value: (value * minor.size) / major.size, length: 2 };
  }
  return previous?.end === number.start ? { value: value / 60, length: 1 } : undefined;
}

/** A dash that touches the number is its sign, unless it also touches what comes before. */
function takeSign(before: Token[], number: Token, tokens: Token[]): Direction | undefined {
  const mark = before.at(-1);
  if (mark?.end !== number.start || !Object.hasOwn(SIGNS, mark.text)) return undefined;
  if (tokens.some((token) => token.end === mark.start && token.text !== '(')) return undefined;
  before.pop();
  return SIGNS[mark.text];
}

export function pairUp(amounts: Amount[]): Statement[] {
  const [first, second] = amounts;
  if (!first) return [];
  const link = second && linkBetween(first, second);
  return link
    ? [{ first, pair: { link, second } }, ...pairUp(amounts.slice(2))]
    : [{ first }, ...pairUp(amounts.slice(1))];
}

function linkBetween(first: Amount, second: Amount): Meaning['link'] {
  const link = second.before.findLast((token) => token.link)?.link;
  return link === 'and' && first.before.some((token) => is(token, 'between')) ? 'to' : link;
}
