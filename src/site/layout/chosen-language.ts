/** Where the browser keeps the language that a reader last chose, for the site's root to read. */
export const CHOSEN_LANGUAGE = 'teste-verde-language';
