import { mutantsIn } from '../../lab/report.ts';
import { fateOf, lineOf } from './bugs.ts';
import { controlsSection } from './controls.ts';
import { part, setText, whenChanged } from './dom.ts';
import { editorsOf } from './editors.ts';
import { fieldSection } from './field.ts';
import type { Lab } from './lab.ts';
import { messageSection } from './message.ts';
import { problemsSection } from './problems.ts';
import { remarksSection } from './remarks.ts';
import { Session, type Result } from './session.ts';
import type { Setup } from './setup.ts';
import { isStarter, storySection } from './story.ts';
import { takeAwaySection } from './take-away.ts';
import { wordsOf } from './words.ts';

const SECTIONS = [
  messageSection,
  controlsSection,
  fieldSection,
  remarksSection,
  storySection,
  problemsSection,
  takeAwaySection,
];

export async function start(root: HTMLElement): Promise<void> {
  const setup = JSON.parse(part(root, 'setup').textContent) as Setup;
  const words = wordsOf(setup);
  const notice = part(root, 'notice');
  let frame = 0;
  // A run reports each mutant, far more often than the screen changes.
  const session = new Session(setup, () => (frame ||= requestAnimationFrame(redraw)));
  const lab: Lab = {
    root,
    setup,
    words,
    session,
    mutants: [],
    choose(mutant) {
      lab.chosen = mutant;
      editors.show({ file: mutant.file, line: lineOf(mutant) });
      redraw();
    },
    show: (...place) => editors.show(...place),
    notify: (message) => setText(notice, message),
    redraw,
  };
  const editors = editorsOf(lab);
  const sections = SECTIONS.map((section) => section(lab));

  /** Stays on the bug that the reader set out to catch, and else moves to one that escapes. */
  function takeIn(result: Result): void {
    const { id } = lab.chosen ?? {};
    const wasEscape = lab.chosen && fateOf(lab.chosen) === 'escaped';
    lab.mutants = mutantsIn(result.latest);
    const escapes = lab.mutants.filter((mutant) => fateOf(mutant) === 'escaped');
    const kept = result.first && wasEscape ? lab.mutants.find((one) => one.id === id) : undefined;
    lab.chosen = kept ?? escapes.find((one) => isStarter(lab, one)) ?? escapes[0] ?? lab.mutants[0];
    if (lab.chosen) editors.show({ file: lab.chosen.file, line: lineOf(lab.chosen) });
  }

  function redraw(): void {
    cancelAnimationFrame(frame);
    frame = 0;
    const { result, problems, files, isSaved } = session;
    if (result) whenChanged(root, [result], () => takeIn(result));
    whenChanged(
      part(root, 'head'),
      [problems],
      () => problems[0]?.place && editors.show(problems[0].place),
    );
    whenChanged(notice, [isSaved, Object.values(files).join()], () =>
      lab.notify(isSaved ? '' : words.t('not-saved')),
    );
    editors.draw();
    for (const draw of sections) draw();
  }

  redraw();
  const opening = session.open(session.project);
  part<HTMLFieldSetElement>(root, 'controls').disabled = false;
  await opening;
}
