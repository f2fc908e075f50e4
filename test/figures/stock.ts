import { logger, parse, View, Warn } from 'vega';
import { compile } from 'vega-lite';

/** Runs a specification through Vega-Lite and Vega, and lists what they drew and warned of. */
export async function drawStock(spec) {
  const warnings: string[] = [];
  const log = logger(Warn, undefined, (_method, _level, words) =>
    warnings.push([...words].join(' ')),
  );
  const compiled = compile(structuredClone(spec), { logger: log }).spec;
  const view = new View(parse(compiled), { renderer: 'none', logger: log });
  const svg = await view.toSVG();
  const flatten = (mark) =>
    mark.marktype === 'group'
      ? mark.items.flatMap((group) => (group.items ?? []).flatMap(flatten))
      : mark.items.map((item) => ({ ...item, type: mark.marktype, role: mark.role }));
  const items = flatten(view.scenegraph().root);
  view.finalize();
  return {
    warnings,
    compiled,
    svg,
    items,
    texts: items.flatMap(({ type, text }) => (type === 'text' ? [text].flat().join(' ') : [])),
    /** The marks of one type that stand for a cell. */
    marks: (type: string) =>
      items.filter((item) => item.role === 'mark' && item.type === type && item.tooltip),
  };
}
