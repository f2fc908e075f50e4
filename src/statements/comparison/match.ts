// Stage three: each typed number beside the value that it stands for.
import type {
  Approximation,
  Change,
  Count,
  Percent,
  Quantity,
  Share,
} from '../../evidence/fact.ts';
import type { Amount } from '../numbers/amounts.ts';
import { isRatio, type Statement } from '../numbers/statement.ts';
import type { CitedFact } from '../words/fact.ts';
import { is } from '../words/tokens.ts';

type Scalar = Count | Percent;
type Matches = (Match | undefined)[];

export interface Match {
  amount: Amount;
  /** In the terms of the amount: its unit, or a rate. */
  truth: number;
  /** `printed`: true at the decimals shown. `rough`: "half", "3 times", "1 in 7". */
  precision: 'exact' | 'printed' | 'rough';
  approximate: Approximation;
  /** Typed as "1 in 7", and `amount` is that whole rate. */
  isOdds?: true;
}

/** Holds an `undefined` when the statement is no way to state that quantity. */
export function matchUp(statement: Statement, fact: CitedFact): Matches {
  const { first, pair } = statement;
  const own = fact.quantity;
  if (own.kind === 'share') return share(statement, own);
  if (own.kind === 'change' && !pair) return [sizeOfChange(statement, own, fact)];
  if (own.kind === 'change' && pair && pair.joiner !== 'of' && pair.joiner !== 'in') {
    // "85 against 113" may come in either order.
    const isOldFirst = first.value > pair.second.value === own.from.value > own.to.value;
    const isReversed = pair.joiner === 'since' || (pair.joiner === 'against' && !isOldFirst);
    return ends(first, pair.second, isReversed ? [own.to, own.from] : [own.from, own.to], fact);
  }
  if (own.kind === 'range' && pair?.joiner === 'to') {
    return ends(first, pair.second, [own.low, own.high], fact);
  }
  // "4 of 5" may give a percentage, but "95 of 100" would invent a denominator.
  const isOdds = pair?.joiner === 'in' || (pair?.joiner === 'of' && pair.second.value < 10);
  if (own.kind === 'percent' && isOdds) return [odds(first, pair.second, own.value, own)];
  return ['value' in own && !pair ? scalar(first, own, fact) : undefined];
}

function scalar(amount: Amount, own: Scalar, fact: CitedFact): Match | undefined {
  if (own.kind === 'percent') return rate(amount, own.value, own);
  if (amount.form === 'percent') return undefined;
  const [measure, typed] = [fact.unit?.measure, amount.measure];
  const converts = measure && typed?.of === measure.of;
  const truth = converts ? (own.value * measure.size) / typed.size : own.value;
  const precision = amount.decimals > 0 && amount.scale === 1 ? 'printed' : 'exact';
  return { amount, truth, precision, approximate: own.approximate };
}

function rate(amount: Amount, percent: number, { approximate }: Quantity): Match | undefined {
  if (amount.form === 'percent')
    return { amount, truth: percent, precision: 'printed', approximate };
  if (amount.form !== 'fraction') return undefined;
  return { amount, truth: percent / 100, precision: 'rough', approximate };
}

/** A rate said as "4 out of 5". */
function odds(first: Amount, per: Amount, percent: number, own: Quantity): Match | undefined {
  if (first.form !== 'plain' || per.form !== 'plain') return undefined;
  const match = rate({ ...first, value: first.value / per.value, form: 'fraction' }, percent, own);
  return match && { ...match, isOdds: true };
}

function ends(
  first: Amount,
  second: Amount,
  [start, end]: [Scalar, Scalar],
  fact: CitedFact,
): Matches {
  // In "72–100%", "1 to 2 hours" and "about 4 to 11", one mark serves both ends.
  const isMarked = first.form !== 'plain' || first.after.some((token) => token.unit);
  const shared = isMarked ? {} : { form: second.form, measure: first.measure ?? second.measure };
  // The "até" of "de 1 até 3" only joins the ends.
  const ownHedge = is(second.before.at(-1), 'to') ? undefined : second.hedge;
  const hedge = ownHedge ?? (end.approximate || first.hedge === 'about' ? first.hedge : undefined);
  return [
    scalar({ ...first, ...shared }, start, fact),
    scalar({ ...second, hedge, measure: second.measure ?? first.measure }, end, fact),
  ];
}

function share({ first, pair }: Statement, own: Share): Matches {
  const { k, n, approximate } = own;
  // "All but 9" counts the rest.
  const truth = first.hedge === 'allBut' && first.value !== k ? n - k : k;
  const isCount = first.form === 'plain' || first.form === 'times';
  const asCount: Match = { amount: first, truth, precision: 'exact', approximate };
  const part = isCount ? asCount : rate(first, (k / n) * 100, own);
  if (!pair) return [part];

  const { joiner, second } = pair;
  if ((joiner !== 'of' && joiner !== 'in') || second.form === 'percent') return [undefined];
  // "1 in 7" is a rate, and so is "almost 9 out of 10".
  const isRough = joiner === 'in' || (first.hedge !== undefined && second.value <= 10);
  if (isCount && isRough && first.value !== 0 && second.value !== n) {
    return [odds(first, second, (k / n) * 100, own)];
  }
  return [part, { amount: second, truth: n, precision: 'exact', approximate: undefined }];
}

function sizeOfChange(statement: Statement, own: Change, fact: CitedFact): Match | undefined {
  const { from, to, approximate } = own;
  const { first: amount, direction, isDestination } = statement;
  const isRate = amount.form === 'percent' || amount.form === 'fraction';
  // "3 times" and a bare "half" are ratios; "3 times fewer" is the inverse.
  if (amount.form === 'times') {
    const truth = is(direction, 'less', 'falls') ? from.value / to.value : to.value / from.value;
    return { amount, truth, precision: 'rough', approximate };
  }
  if (isDestination && isRate === (to.kind === 'percent')) return scalar(amount, to, fact);
  if (isRatio(statement)) return rate(amount, (100 * to.value) / from.value, own);

  const size = Math.abs(to.value - from.value);
  if (isRate) return rate(amount, (100 * size) / from.value, own);
  if ((amount.form === 'points') !== (from.kind === 'percent')) return undefined;
  if (amount.form === 'points') return { amount, truth: size, precision: 'printed', approximate };
  return scalar(amount, { ...from, value: size, approximate }, fact);
}
