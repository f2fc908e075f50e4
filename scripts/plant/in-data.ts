import type { Plant } from './plant.ts';

// Strings are matched too, so that digits inside them are passed over.
const JSON_VALUE = /"(?:[^"\\]|\\.)*"|(?<number>-?\d+(?:\.\d+)?)/g;
// These two say how to read a file, and are no measured value.
const FORMAT_FIELD = /"(version|decimals)":\s*$/;

/** Every number stored in a JSON file, one up and one down in its last digit. */
export function plantsInData(path: string, text: string): Plant[] {
  return [...text.matchAll(JSON_VALUE)].flatMap(({ groups, index: start }) => {
    const number = groups?.number;
    if (!number || FORMAT_FIELD.test(text.slice(Math.max(0, start - 20), start))) return [];
    const decimals = number.split('.')[1]?.length ?? 0;
    return [1, -1].map((step): Plant => {
      const wrong = (Number(number) + step / 10 ** decimals).toFixed(decimals);
      return {
        kind: 'stored-value',
        edits: [{ path, start, end: start + number.length, text: wrong }],
      };
    });
  });
}

/** The cells of each row of a figure, exchanged with those of the next. */
export function plantsInRows(path: string, text: string): Plant[] {
  const rows = [...text.matchAll(/(?<="cells":\s*)\[[^[\]{}]*\]/g)];
  return rows.flatMap(({ 0: cells, index: start }, at): Plant[] => {
    const next = rows[at + 1];
    const between = text.slice(start + cells.length, next?.index);
    if (!next || between.includes('"rows"') || next[0] === cells) return [];
    const edit = { path, start, end: next.index + next[0].length, text: next[0] + between + cells };
    return [{ kind: 'rows-swapped', edits: [edit] }];
  });
}
