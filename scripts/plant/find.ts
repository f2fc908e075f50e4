import { findQuantity, partsOf } from '../../src/evidence/fact.ts';
import type { Files } from '../../src/project/load.ts';
import type { Project } from '../../src/project/project.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { plantsInClaims } from './in-claims.ts';
import { plantsInData, plantsInRows } from './in-data.ts';
import { plantsInText, type Decoys, type TextPlant } from './in-text.ts';
import { plantsInWords } from './in-words.ts';
import type { Plant } from './plant.ts';
import { isTrueOf } from './truth.ts';
import { linksOf, viewsOf, type View } from './visible.ts';

/** Every plant: in stored values, in each language alone, and in both at once. */
export function findPlants(files: Files, project: Project): Plant[] {
  const decoys = decoysIn(project);
  const views = [...files].flatMap(([path, text]) => viewsOf(path, text));
  const [first = [], second = []] = LANGUAGES.toSorted().map((language) =>
    views.flatMap((view): TextPlant[] =>
      view.language === language ? plantsInText(view, decoys) : [],
    ),
  );
  const twins = new Map(second.map((plant) => [plant.twin, plant]));
  const inBoth = first.flatMap((plant): Plant[] => {
    const twin = twins.get(plant.twin);
    if (!twin) return [];
    const isPromised = plant.isPromised && twin.isPromised;
    return [{ ...plant, isPromised, edits: [plant.edits[0], twin.edits[0]] }];
  });
  const inOne = views.flatMap((view) => otherParts(view, project));
  const inData = [...files].flatMap(([path, text]) =>
    path.startsWith('data/datasets/')
      ? [...plantsInData(path, text), ...plantsInRows(path, text)]
      : [],
  );
  const inWords = views.flatMap((view) => [...plantsInWords(view), ...plantsInClaims(view)]);
  return [...first, ...second, ...inBoth, ...inOne, ...inWords, ...inData];
}

/** One language cites a share's whole where the other cites its part, or the reverse, truly. */
function otherParts(view: View, { facts }: Project): Plant[] {
  return linksOf(view).flatMap(({ start, end, label, target }): Plant[] => {
    const [, id, part] = /^fact:(.+)#([kn])$/.exec(target) ?? [];
    const other = `${id}#${part === 'k' ? 'n' : 'k'}`;
    const quantity = id && /^\d+$/.test(label) ? findQuantity(facts, other) : undefined;
    if (quantity?.kind !== 'count' || String(quantity.value) === label) return [];
    const text = `[${quantity.value}](fact:${other})`;
    return [{ kind: 'one-language', edits: [{ path: view.path, start, end, text }] }];
  });
}

/**
 * Two likely slips for each citation: the next fact of its kind, and, where the site has one,
 * another fact that the same words would fit.
 */
function decoysIn({ facts }: Project): Decoys {
  const references = [...facts.values()].flatMap(({ id, quantity }) => [
    { id, reference: id, quantity },
    ...[...partsOf(quantity)].map(([part, value]) => ({
      id,
      reference: `${id}#${part}`,
      quantity: value,
    })),
  ]);
  return ({ label, target }, language) => {
    const own = target.replace(/^fact:/, '');
    const quantity = findQuantity(facts, own);
    if (!quantity) return [];
    const at = references.findIndex(({ reference }) => reference === own);
    const others = [...references.slice(at), ...references.slice(0, at)].filter(
      (other) => other.id !== references[at]?.id && other.quantity.kind === quantity.kind,
    );
    const alike = others.filter((other) => isTrueOf(label, language, other.quantity));
    // One in the same unit is the hardest to tell apart.
    const lookalike = alike.find(({ quantity: { unit } }) => unit === quantity.unit) ?? alike[0];
    const chosen = [others.find((other) => !alike.includes(other)), lookalike];
    return chosen.flatMap((other) => (other ? `fact:${other.reference}` : []));
  };
}
