// Which piece of work this tab shows. It outlasts a reload and a change of language.
import type { Piece } from '../../workbench/work.ts';

const KEY = 'teste-verde-workbench-shown';

export function shownPiece(): Piece {
  try {
    return sessionStorage.getItem(KEY) === 'example' ? 'example' : 'own';
  } catch {
    return 'own';
  }
}

export function rememberPiece(piece: Piece): void {
  try {
    sessionStorage.setItem(KEY, piece);
  } catch {
    // The page says that it cannot save.
  }
}
