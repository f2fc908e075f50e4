export { h, part, put } from '../workbench/dom.ts';

const drawnFrom = new WeakMap<Element, unknown[]>();

/** Draws only when an input changed, so that a live region does not repeat itself or lose focus. */
export function whenChanged(element: Element, inputs: unknown[], draw: () => void): void {
  if (drawnFrom.get(element)?.every((input, at) => input === inputs[at])) return;
  drawnFrom.set(element, inputs);
  draw();
}

export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The first click of a double click may have changed what the button does. */
export function onPress(button: HTMLElement, act: () => unknown): HTMLElement {
  button.addEventListener('click', ({ detail }) => detail < 2 && act());
  return button;
}
