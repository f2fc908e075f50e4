import type { Language } from '../text/language.ts';

const FILES = import.meta.glob<string>('/content/prompts/*/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export function promptText(id: string, language: Language): string {
  const path = `content/prompts/${language}/${id}.txt`;
  const text = FILES[`/${path}`];
  if (text === undefined) throw new Error(`There is no ${path}. Write it, or correct the id.`);
  return text.trim();
}
