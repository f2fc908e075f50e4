// The buttons that change what the session does.
import type { ProjectName } from '../../lab/drafts.ts';
import { onPress, part, setText } from './dom.ts';
import type { Section } from './lab.ts';

export const controlsSection: Section = (lab) => {
  const { root, session, words } = lab;
  const { stronger } = lab.setup.sample;
  const button = (name: string, act: () => unknown) =>
    onPress(part(root, name), () => {
      act();
      lab.redraw();
    });

  /** The progress and the result show at the top, which may be far from the button. */
  function plant(): void {
    void session.plant();
    root.scrollIntoView({ block: 'start' });
  }
  const plantOrStop = (): void =>
    session.activity?.kind === 'planting' ? session.stop() : plant();

  const main = button('plant', plantOrStop);
  /** For a button that is about to go, or to scroll out of sight. */
  const focusMain = (): void => main.focus({ preventScroll: true });
  const below = button('plant-below', () => (plantOrStop(), focusMain()));
  const test = button('test', () => (session.activity ? session.stop() : session.test()));
  const addStronger = button('stronger', () => {
    session.edit(stronger);
    for (const file of Object.keys(stronger)) lab.show({ file, line: 1 });
    plant();
    focusMain();
  });
  const toOwn = button('to-own', () => (session.open('own'), focusMain()));
  const reset = button('reset', () => {
    void session.reset();
    lab.redraw();
    undo.focus();
  });
  const undo = button('undo', () => {
    void session.undo();
    lab.redraw();
    reset.focus();
  });
  const projects = [...root.querySelectorAll<HTMLElement>('[data-project]')];
  for (const one of projects) {
    const name = one.dataset.project as ProjectName;
    onPress(one, () => {
      if (name !== session.project) void session.open(name);
      lab.redraw();
    });
  }

  return () => {
    const { activity, project, result, files } = session;
    const isPlanting = activity?.kind === 'planting';
    const label = words.t(isPlanting ? 'stop' : session.hasRun ? 'plant-again' : 'plant');
    for (const one of [main, below]) setText(one, label);
    setText(test, words.t(activity?.kind === 'testing' ? 'stop' : 'test'));
    test.hidden = isPlanting;
    const hasStronger = Object.keys(stronger).every((path) => path in files);
    addStronger.hidden = project !== 'sample' || !result || hasStronger;
    toOwn.hidden = project !== 'sample' || !result || !hasStronger;
    // With nothing new to measure, the next step takes the colour.
    const isSettled = result !== undefined && !session.isStale;
    main.classList.toggle('tv-primary', !isPlanting && !isSettled);
    below.classList.toggle('tv-primary', session.isStale);
    for (const one of [addStronger, toOwn])
      one.classList.toggle('tv-primary', isSettled && !!result.change);
    reset.hidden = !session.isEdited && !session.hasRun;
    undo.hidden = !session.canUndo;
    for (const one of projects) one.ariaPressed = String(one.dataset.project === project);
  };
};
