import type { Flow, Step } from '../../project/schema/flow.ts';

/** The piece of a loop's line that runs beside one step. */
interface LoopPiece {
  /** Which loop, counted outwards from the lanes. */
  track: number;
  part: 'top' | 'through' | 'bottom' | 'whole';
  arrives: boolean;
  loop: Flow['loops'][number];
}

/** One step of the diagram. A lane is an actor's place in `flow.actors`. */
export interface DiagramRow {
  step: Step;
  number: number;
  /** The lane of the step's first actor. */
  lane: number;
  /** The lane that the line comes from. */
  fromLane: number | undefined;
  /** Its other actors. */
  partners: { actor: string; lane: number }[];
  pieces: LoopPiece[];
  /** The loops that start here. */
  returns: { label: Flow['loops'][number]['label']; to: string; number: number; track: number }[];
  exits: (Flow['exits'][number] & { lane: number })[];
}

function placeIn(ids: string[], id: string, what: string): number {
  const place = ids.indexOf(id);
  if (place === -1) {
    throw new Error(`data/flow.json has no ${what} "${id}". Use one of: ${ids.join(', ')}.`);
  }
  return place;
}

function partAt(row: number, top: number, bottom: number): LoopPiece['part'] {
  if (top === bottom) return 'whole';
  if (row === top) return 'top';
  return row === bottom ? 'bottom' : 'through';
}

export function rowsOf(flow: Flow): DiagramRow[] {
  const stepIds = flow.steps.map((step) => step.id);
  const laneOf = (actor: string): number => placeIn(Object.keys(flow.actors), actor, 'actor');
  const rowOf = (step: string): number => placeIn(stepIds, step, 'step');
  const lanes = flow.steps.map((step) => step.actors.map(laneOf));

  return flow.steps.map((step, row) => ({
    step,
    number: row + 1,
    lane: lanes[row]?.[0] ?? 0,
    fromLane: lanes[row - 1]?.[0],
    partners: step.actors.slice(1).map((actor) => ({ actor, lane: laneOf(actor) })),
    pieces: flow.loops.flatMap((loop, track) => {
      const ends = [rowOf(loop.from), rowOf(loop.to)];
      const [top, bottom] = [Math.min(...ends), Math.max(...ends)];
      if (row < top || row > bottom) return [];
      return { track, part: partAt(row, top, bottom), arrives: loop.to === step.id, loop };
    }),
    returns: flow.loops.flatMap(({ from, to, label }, track) =>
      from === step.id ? { label, to, number: rowOf(to) + 1, track } : [],
    ),
    exits: flow.exits
      .filter((exit) => rowOf(exit.step) === row)
      .map((exit) => ({ ...exit, lane: laneOf(exit.actor) })),
  }));
}
