type Child = Node | string | false | undefined;
type Attributes = Record<string, string | boolean | undefined>;

/** Builds an element. A string child is always text, so a report cannot inject markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'string') element.setAttribute(name, value);
    else if (value) element.setAttribute(name, '');
  }
  put(element, ...children);
  return element;
}

export function put(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/** The element marked `data-part="name"`. */
export function part<Found extends HTMLElement = HTMLElement>(
  root: ParentNode,
  name: string,
): Found {
  const found = root.querySelector<Found>(`[data-part="${name}"]`);
  if (!found) throw new Error(`The workbench has no part "${name}".`);
  return found;
}

export function all<Found extends HTMLElement = HTMLElement>(
  root: ParentNode,
  selector: string,
): Found[] {
  return [...root.querySelectorAll<Found>(selector)];
}

/** A copy of the element in a `<template>` part. */
export function fromTemplate(root: ParentNode, name: string): HTMLElement {
  const { content } = part<HTMLTemplateElement>(root, name);
  return document.importNode(content.firstElementChild as HTMLElement, true);
}

export function button(
  attributes: Attributes,
  onClick: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = h('button', { type: 'button', class: 'tv-button', ...attributes }, ...children);
  element.addEventListener('click', onClick);
  return element;
}

/** Makes a button open a file input, and hands over what was chosen. */
export function onPick(root: ParentNode, name: string, take: (files: File[]) => void): void {
  const input = part<HTMLInputElement>(root, `${name}-input`);
  part(root, name).addEventListener('click', () => input.click());
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])];
    // Else choosing the same file again, after a new run, would fire nothing.
    input.value = '';
    take(files);
  });
}

/** Leaves a field that already holds `value` alone, and its caret with it. */
export function setValue(input: HTMLInputElement, value: string): void {
  if (input.value !== value) input.value = value;
}

/** The first click may move another button under the second. A mark is a toggle, and takes both. */
export function ignoreSecondClicks(root: HTMLElement): void {
  const ignore = (event: MouseEvent): void => {
    const isAction = (event.target as Element).closest('button:not([data-mark])');
    if (event.detail > 1 && isAction) event.stopPropagation();
  };
  root.addEventListener('click', ignore, { capture: true });
}
