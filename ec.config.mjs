import { defineEcConfig } from '@astrojs/starlight/expressive-code';
import { LOCALES } from './src/text/language.ts';

/** How code blocks look. Expressive Code takes a function only from this file. */
export default defineEcConfig({
  // Starlight reads the first segment of the address, which under a base path is no language.
  getBlockLocale: ({ file }) => {
    const segments = (file.url?.pathname ?? file.path).split(/[\\/]/);
    return new Map(Object.entries(LOCALES)).get(segments.findLast((one) => one in LOCALES) ?? '');
  },
  // On a phone a long line wraps, so that its end cannot go unseen.
  defaultProps: { wrap: true, hangingIndent: 2 },
  // Without scripts every page is marked dark, and the system decides, as it does in tokens.css.
  themeCssSelector: ({ type }) => `[data-scripted][data-theme='${type}']`,
  useDarkModeMediaQuery: true,
  // Colours as the default engine does, and starts sooner.
  shiki: { engine: 'javascript' },
  styleOverrides: {
    borderRadius: 'var(--tv-radius)',
    codeLineHeight: '1.6',
    frames: { frameBoxShadowCssValue: 'none' },
  },
});
