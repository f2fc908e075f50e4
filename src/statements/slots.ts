import type {
  Approximation,
  Change,
  Count,
  Direction,
  Percent,
  Quantity,
  Range,
  Share,
} from '../evidence/fact.ts';
import type { Unit } from '../evidence/schema/vocabulary.ts';
import type { Amount, Statement } from './amounts.ts';
import { is } from './tokens.ts';

/** A typed number beside the value that it stands for, in the same terms. */
export interface Slot {
  amount: Amount;
  truth: number;
  /** Which part of the fact it states. */
  part: string;
  /** `printed`: true at the decimals shown. `rough`: "half", "3 times", "1 in 7". */
  precision: 'exact' | 'printed' | 'rough';
  approximate: Approximation;
  /** The "7" of "1 in 7", where `amount` is the whole rate. */
  per?: Amount;
}

export interface Setting {
  units: Record<string, Unit>;
  /** The way that the words say a change went. */
  direction: Direction | undefined;
  /** Whether the number follows "to", and so is where a change ended. */
  isDestination: boolean;
}

/** Lays a statement over a quantity. Gives nothing when it is no way to state that quantity. */
export function findSlots(
  statement: Statement,
  quantity: Exclude<Quantity, { kind: 'date' }>,
  setting: Setting,
): Slot[] | undefined {
  const slots = layOver(statement, quantity, setting);
  return slots.length > 0 && slots.every((slot) => slot !== undefined) ? slots : undefined;
}

type Slots = (Slot | undefined)[];

function layOver(
  statement: Statement,
  quantity: Count | Percent | Share | Range | Change,
  setting: Setting,
): Slots {
  const { first, pair } = statement;
  switch (quantity.kind) {
    case 'count':
    case 'percent':
      if (!pair) return [scalar(first, quantity, 'value', setting)];
      // "95 of 100" would invent a denominator.
      return quantity.kind === 'percent' &&
        (pair.link === 'in' || (pair.link === 'of' && pair.second.value < 10))
        ? [odds(first, pair.second, quantity.value / 100, 'value', quantity.approximate)]
        : [];
    case 'share':
      return share(statement, quantity);
    case 'range':
      if (pair) return pair.link === 'to' ? ends(first, pair.second, quantity, setting) : [];
      if (first.hedge === 'atMost' || first.hedge === 'under') {
        return [scalar(first, quantity.high, 'high', setting)];
      }
      return first.hedge === 'atLeast' || first.hedge === 'over'
        ? [scalar(first, quantity.low, 'low', setting)]
        : [];
    case 'change': {
      if (!pair) return [change(first, quantity, setting)];
      if (pair.link === 'of' || pair.link === 'in') return [];
      // "85 against 113" may come in either order.
      const isOldFirst =
        first.value > pair.second.value === quantity.from.value > quantity.to.value;
      const isReversed = pair.link === 'since' || (pair.link === 'against' && !isOldFirst);
      return ends(first, pair.second, quantity, setting, isReversed);
    }
  }
}

function scalar(
  amount: Amount,
  { kind, value, approximate, unit }: Count | Percent,
  part: string,
  { units }: Pick<Setting, 'units'>,
): Slot | undefined {
  if (kind === 'percent') return rate(amount, value, part, approximate);
  if (amount.form === 'percent') return undefined;
  const own = units[unit ?? '']?.measure;
  const truth =
    own && own.of === amount.measure?.of ? (value * own.size) / amount.measure.size : value;
  const precision = amount.decimals > 0 && amount.scale === 1 ? 'printed' : 'exact';
  return { amount, truth, part, precision, approximate };
}

function rate(
  amount: Amount,
  percent: number,
  part: string,
  approximate: Approximation,
): Slot | undefined {
  const slot = { amount, part, approximate };
  if (amount.form === 'fraction') return { ...slot, truth: percent / 100, precision: 'rough' };
  return amount.form === 'percent' ? { ...slot, truth: percent, precision: 'printed' } : undefined;
}

function ends(
  first: Amount,
  second: Amount,
  quantity: Range | Change,
  setting: Setting,
  isReversed = false,
): Slots {
  const parts =
    quantity.kind === 'range'
      ? Object.entries({ low: quantity.low, high: quantity.high })
      : Object.entries({ from: quantity.from, to: quantity.to });
  // In "72–100%", "1 to 2 hours" and "about 4 to 11", one mark serves both ends.
  const isMarked = first.form !== 'plain' || first.after.some((token) => token.unit);
  const shared = isMarked ? {} : { form: second.form, measure: first.measure ?? second.measure };
  // "65 to 81 thousand", but not "900 to 2 thousand".
  const isScaled = first.scale === 1 && first.value * second.scale <= 10 * second.value;
  const scaled = isScaled ? { scale: second.scale, value: first.value * second.scale } : {};
  return (isReversed ? parts.toReversed() : parts).map(([part, end], at) => {
    if (at === 0) return scalar({ ...first, ...shared, ...scaled }, end, part, setting);
    // The "até" of "de 1 até 3" only joins the ends.
    const own = second.before.some((token) => token.hedge && !token.link)
      ? second.hedge
      : undefined;
    const hedge = own ?? (end.approximate || first.hedge === 'about' ? first.hedge : undefined);
    return scalar(
      { ...second, hedge, measure: second.measure ?? first.measure },
      end,
      part,
      setting,
    );
  });
}

function share({ first, pair }: Statement, { k, n, approximate }: Share): Slots {
  const exact = { precision: 'exact', approximate } as const;
  // "All but 9" counts the rest.
  const isRest = first.hedge === 'allBut' && first.value !== k;
  const part: Slot = { ...exact, amount: first, truth: isRest ? n - k : k, part: 'k' };
  if (!pair) {
    const isCount = first.form === 'plain' || first.form === 'times';
    return [isCount ? part : rate(first, (k / n) * 100, 'rate', approximate)];
  }
  const { link, second } = pair;
  if ((link !== 'of' && link !== 'in') || second.form === 'percent') return [];
  const whole: Slot = { ...exact, amount: second, truth: n, part: 'n', approximate: undefined };
  if (first.form === 'percent' || first.form === 'fraction') {
    return [rate(first, (k / n) * 100, 'rate', approximate), whole];
  }
  // "1 in 7" is a rate, and so is "almost 9 out of 10".
  const isRough = link === 'in' || (first.hedge !== undefined && second.value <= 10);
  if (!isRough || first.value === 0 || second.value === n) return [part, whole];
  return [odds(first, second, k / n, 'rate', approximate)];
}

/** A rate said as "4 out of 5". */
function odds(
  first: Amount,
  per: Amount,
  truth: number,
  part: string,
  approximate: Approximation,
): Slot | undefined {
  if (first.form !== 'plain' || per.form !== 'plain') return undefined;
  const amount = { ...first, value: first.value / per.value };
  return { amount, truth, part, precision: 'rough', approximate, per };
}

function change(amount: Amount, quantity: Change, setting: Setting): Slot | undefined {
  const { from, to, approximate } = quantity;
  const { direction, isDestination } = setting;
  const isRate = amount.form === 'percent' || amount.form === 'fraction';
  if (isDestination && isRate === (to.kind === 'percent') && amount.form !== 'times') {
    return scalar(amount, to, 'to', setting);
  }
  // "3 times" and a bare "half" are ratios; "3 times fewer" is the inverse.
  if (amount.form === 'times') {
    const truth = direction === 'down' ? from.value / to.value : to.value / from.value;
    return { amount, truth, part: 'size', precision: 'rough', approximate };
  }
  if (isRatio(amount, setting))
    return rate(amount, (100 * to.value) / from.value, 'size', approximate);

  const size = Math.abs(to.value - from.value);
  if (isRate) return rate(amount, (100 * size) / from.value, 'size', approximate);
  if ((amount.form === 'points') !== (from.kind === 'percent')) return undefined;
  if (amount.form === 'points') {
    return { amount, truth: size, part: 'size', precision: 'printed', approximate };
  }
  return scalar(amount, { ...from, value: size, approximate }, 'size', setting);
}

/** Whether one number gives a change's end as a multiple of its start, which needs no direction. */
export function isRatio(amount: Amount, { direction, isDestination }: Setting): boolean {
  const isBare = !direction && !amount.sign && !amount.before.some((token) => is(token, 'by'));
  return amount.form === 'times' || isDestination || (amount.form === 'fraction' && isBare);
}
