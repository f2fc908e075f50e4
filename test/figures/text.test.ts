import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textWidth, wrap } from '../../src/figures/text.ts';

test('wrapped lines fit, and keep every character in order', () => {
  const font = { size: 13 };
  const text = fc.string({ unit: fc.constantFrom(...'aiWç%1 -'), maxLength: 120, size: 'max' });
  fc.assert(
    fc.property(text, fc.integer({ min: 20, max: 300 }), (label, width) => {
      const lines = wrap(label, width, font);
      expect(lines.join('').replaceAll(' ', '')).toBe(label.replaceAll(' ', ''));
      for (const line of lines) expect(textWidth(line, font)).toBeLessThanOrEqual(width);
    }),
    { seed: 1 },
  );
});
