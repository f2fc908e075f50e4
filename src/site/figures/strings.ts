import type { FigureStrings } from '../../figures/values.ts';
import type { Language } from '../../text/language.ts';
import { writePercent } from '../../text/numbers.ts';
import { CONFIDENCE_PERCENT } from '../../evidence/wilson.ts';
import { translator } from '../strings.ts';

export function figureStrings(language: Language): FigureStrings {
  const t = translator(language, 'figures');
  const confidence = writePercent(CONFIDENCE_PERCENT, language);
  return {
    language,
    value: t('value'),
    missing: t('missing'),
    interval: t('interval', { confidence }),
    intervalKey: t('interval.key', { confidence }),
    target: t('target'),
    oneMarkEach: t('one-mark-each'),
    withdrawn: translator(language, 'site')('withdrawn'),
  };
}
