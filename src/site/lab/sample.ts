import { baseName, type Files } from '../../lab/project.ts';
import type { Language } from '../../text/language.ts';
import { pick, type Practice } from '../guide/practice.ts';
import type { Sample } from './setup.ts';

/** The last free minute. The file with this escape opens first. */
const STARTER = {
  file: 'src/fees.ts',
  replacement: 'minutes < FREE_MINUTES',
  minutes: 15,
  testFile: 'tests/basics.test.ts',
  test: "test('the last free minute', () => {\n  expect(fee(15)).toBe(0);\n});\n",
};

/** The lab's view of the project that the guide offers for download. */
export function sampleOf({ files }: Practice, language: Language): Sample {
  const inFolder = (folder: string) =>
    Object.entries(files).filter(([path]) => path.startsWith(`${folder}/`));
  const first: Files = { [STARTER.file]: pick(files, STARTER.file, 'practice file') };
  const stronger = inFolder('stronger').map(([path, text]) => [`tests/${baseName(path)}`, text]);
  return {
    files: { ...first, ...Object.fromEntries([...inFolder('src'), ...inFolder('tests')]) },
    stronger: Object.fromEntries(stronger),
    spec: pick(files, `SPEC.${language}.md`, 'practice file'),
    starter: STARTER,
  };
}
