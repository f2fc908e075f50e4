import type { Approximation, Count, Percent, Quantity } from './fact.ts';
import { round, tidy } from '../text/numbers.ts';
import type { Derivation, FactSpec, Operand } from './schema/fact.ts';
import { wilson } from './wilson.ts';

export type Scalar = Count | Percent;

interface Context {
  lookUp(reference: string): Scalar;
  tally(name: string): number;
  fail(message: string, fix: string): never;
}

interface Value {
  value: number;
  approximate?: Approximation;
}

/** The value of one fact, given a way to reach the others. */
export function compute(spec: FactSpec, context: Context): Quantity {
  const valueOf = (operand: Operand): Value => {
    const result = typeof operand === 'number' ? { value: operand } : derive(operand, context);
    if (result.value < 0) {
      context.fail(`comes to ${result.value}`, 'Swap the terms, or make it a "change".');
    }
    return { value: result.value, approximate: spec.approximate ?? result.approximate };
  };

  switch (spec.kind) {
    case 'count': {
      const { value, approximate } = valueOf(spec.value);
      const rounded = spec.decimals === undefined ? value : round(value, spec.decimals);
      const { unit, direction } = spec;
      return { kind: 'count', value: rounded, approximate, unit, direction };
    }
    case 'percent':
      return { kind: 'percent', ...valueOf(spec.value), direction: spec.direction };
    case 'share': {
      const { value: k, approximate } = valueOf(spec.k);
      const n = valueOf(spec.n).value;
      if (!Number.isInteger(k) || !Number.isInteger(n)) {
        context.fail(`is ${k} of ${n}`, 'Give whole numbers, or make it a "percent".');
      }
      if (n === 0) context.fail('divides by zero: n is 0', 'A share needs at least one case.');
      if (k > n) context.fail(`has k (${k}) above n (${n})`, 'k is the part and n the whole.');
      const interval = spec.sampling === 'sample' ? wilson(k, n) : undefined;
      return { kind: 'share', k, n, interval, approximate, unit: spec.unit };
    }
    case 'change': {
      const from = context.lookUp(spec.from);
      const to = context.lookUp(spec.to);
      if (from.kind !== to.kind || from.unit !== to.unit) {
        context.fail(
          `goes from ${from.unit ?? from.kind} to ${to.unit ?? to.kind}`,
          'Give both facts the same kind and unit.',
        );
      }
      const approximate = spec.approximate ?? anyApproximate([from, to]);
      return { kind: 'change', from, to, approximate, unit: from.unit };
    }
    case 'range': {
      const low: Count = { kind: 'count', ...valueOf(spec.low), unit: spec.unit };
      const high: Count = { kind: 'count', ...valueOf(spec.high), unit: spec.unit };
      if (low.value > high.value) {
        context.fail(`has low (${low.value}) above high (${high.value})`, 'Swap them.');
      }
      return {
        kind: 'range',
        low,
        high,
        approximate: anyApproximate([low, high]),
        unit: spec.unit,
      };
    }
    case 'date': {
      const { day, month, year } = spec;
      if (new Date(Date.UTC(year ?? 2024, month - 1, day ?? 1)).getUTCMonth() !== month - 1) {
        context.fail(`is day ${day} of month ${month}, which does not exist`, 'Correct the date.');
      }
      return { kind: 'date', day, month, year };
    }
  }
}

function derive(derivation: Derivation, context: Context): Value {
  if (typeof derivation === 'string') return context.lookUp(derivation);
  if ('tally' in derivation) return { value: context.tally(derivation.tally) };

  const fold = (terms: Derivation[], combine: (a: number, b: number) => number): Value => {
    const values = terms.map((term) => derive(term, context));
    const value = tidy(values.map((term) => term.value).reduce(combine));
    return { value, approximate: anyApproximate(values) };
  };
  if ('sum' in derivation) return fold(derivation.sum, (a, b) => a + b);
  if ('product' in derivation) return fold(derivation.product, (a, b) => a * b);
  if ('difference' in derivation) return fold(derivation.difference, (a, b) => a - b);
  return fold(derivation.quotient, (a, b) =>
    b === 0 ? context.fail('divides by zero', 'Correct the divisor or drop the fact.') : a / b,
  );
}

function anyApproximate(values: Value[]): true | undefined {
  return values.some((value) => value.approximate) || undefined;
}
