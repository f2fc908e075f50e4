import { plainText } from '../../notes/inline.ts';
import { allPassages } from '../../project/project.ts';
import { perLanguage } from '../../text/language.ts';
import { getProject, perProject } from '../project.ts';
import { translator } from '../strings.ts';
import { buildLexicon } from './lexicon.ts';

export const getLexicon = perProject((language) =>
  buildLexicon(
    language,
    allPassages(getProject()).flatMap((passage) =>
      passage.language === language ? passage.text : [],
    ),
    [...getProject().terms.values()].map(({ name }) => perLanguage((one) => plainText(name[one]))),
    translator(language, 'search')('ignored').split(' '),
  ),
);
