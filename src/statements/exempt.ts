import { readAmounts } from './amounts.ts';
import { supposes, wordsBefore, type Mention } from './clause.ts';
import { is, isNumber, leading, type Lexer, type Token } from './tokens.ts';
import { isUnitOf, namesUnit } from './units.ts';

const LARGEST_PLAIN = 12;

/**
 * Whether a `plain:` link holds only small whole numbers that report no result.
 * `measured` are the units that the project's results are counted in.
 */
export function isPlain(mention: Mention, measured: string[], lexer: Lexer): boolean {
  const { inside, after } = mention;
  const marks = leading(after, (token) => token.scale ?? token.suffix);
  // "Hundreds" gives no value, so only what it counts can give it away.
  const tokens = inside.map((token) => (is(token, 'vague') ? { ...token, value: 1 } : token));
  const amounts = readAmounts([...tokens, ...marks], lexer);
  const clause = [...wordsBefore(mention), ...inside, ...after];
  const reports =
    !supposes(mention) && clause.some((token) => is(token, 'catches', 'escapes', 'reports'));

  return (
    amounts?.every(({ value, decimals, form, typed }) => {
      const rest = [...inside, ...after].filter(({ start }) => start > (typed.at(-1)?.start ?? 0));
      const joints = leading(rest, (token) =>
        is(token, 'of', 'in', 'definite', 'modifier', 'times'),
      );
      const noun = rest[joints.length];
      const isRate =
        joints.some((token) => token.link) && (!noun || isNumber(noun)) && rest.length > 0;
      const isMeasured =
        !noun || noun.outcome || measured.some((unit) => isUnitOf(noun, unit, lexer));
      const isResult = form === 'times' ? noun?.reach === 'comparative' : reports && isMeasured;
      const isSmall = value <= LARGEST_PLAIN && decimals === 0;
      return (
        isSmall &&
        !typed[0]?.trend &&
        form !== 'percent' &&
        form !== 'points' &&
        !isRate &&
        !isResult
      );
    }) ?? false
  );
}

/** Whether each number of a `name:` link belongs to a name, and counts nothing. */
export function isName({ inside, after }: Mention): boolean {
  const isWord = (token: Token): boolean =>
    /^\p{L}/u.test(token.text) &&
    !(token.hedge ?? token.link ?? token.outcome ?? token.trend) &&
    !isNumber(token) &&
    !is(token, 'definite', 'indefinite', 'reports', 'auxiliary');
  return inside.every((token, at) => {
    // A version such as 3.6.0 is no number in any language.
    if (!isNumber(token) || /\..*\.\d{1,2}$/.test(token.text)) return true;
    const next = inside[at + 1];
    if (namesUnit(next) || next?.scale || (next ?? after[0])?.suffix === 'percent') return false;
    const isNamed = inside.slice(0, at).some(isWord) || next?.start === token.end;
    return isNamed && !(next?.link === 'of' && isNumber(inside[at + 2]) && next.text !== '/');
  });
}
