import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CACHE } from '../../scripts/find-node.mjs';
import { fact, follow, practices, scratch } from './tools/guide.ts';
import { typeLines } from './tools/shell.ts';

const home = scratch();
afterAll(() => rmSync(home, { recursive: true, force: true }));

/** The guide's own commands install the tools: into the project's cache, and unoptimized. */
const [RUST, GO] = [join(CACHE, 'cargo-mutants-27.1.0'), join(CACHE, 'gremlins-0.6.0')];
const SETTINGS = {
  CARGO_INSTALL_ROOT: RUST,
  CARGO_PROFILE_RELEASE_OPT_LEVEL: '0',
  CARGO_PROFILE_RELEASE_LTO: 'false',
  GOBIN: join(GO, 'bin'),
  PATH: [join(RUST, 'bin'), join(GO, 'bin'), process.env.PATH].join(delimiter),
};

const LANGUAGES = [
  {
    id: 'java',
    toolchain: ['mvn', '--version'],
    says: (all: number, missed: number) => `Generated ${all} mutations Killed ${all - missed} `,
    report: 'before.xml',
    audit: 'src/main/java/parking/Audit.java',
  },
  {
    id: 'rust',
    toolchain: ['cargo', '--version'],
    says: (all: number, missed: number) =>
      `${all} mutants tested in .*: ${missed ? `${missed} missed, ` : ''}${all - missed} caught`,
    report: 'before/mutants.out',
    audit: 'src/audit.rs',
  },
  {
    id: 'go',
    toolchain: ['go', 'version'],
    says: (all: number, missed: number) => `Killed: ${all - missed}, .*\\nTimed out: 0,`,
    report: 'before.json',
    audit: 'audit.go',
  },
];

for (const { id, toolchain, says, report, audit } of LANGUAGES) {
  const [program, ...args] = toolchain;
  const missing = spawnSync(program!, args).status !== 0;

  describe.skipIf(missing)(`the ${id} project (skipped without ${program})`, () => {
    const [all, weak, strong] = ['mutants', 'weak-escapes', 'strong-escapes'].map((key) =>
      fact(`${id}-${key}`),
    );
    let printed: Record<string, string>;
    beforeAll(() => {
      printed = follow(home, id, SETTINGS);
    });

    test('the tool prints the counts that the guide cites', () => {
      expect(printed.run).toMatch(new RegExp(says(all, weak)));
      expect(printed.rerun).toMatch(new RegExp(says(all, strong)));
    });

    test('the command reads both runs, and finds the second better', () => {
      expect(printed.rerun).toMatch(new RegExp(`^Escapes +${weak} +${strong} `, 'm'));
      expect(printed.rerun).toMatch(/^Better/m);
    });

    test("--since finds a changed line, whatever the report's paths start at", () => {
      const [, , , json] = typeLines(
        [
          // The earlier commit has other code, and the file that was measured keeps its date.
          `sed -i.bak 's/paid < /paid != /' ${audit}`,
          'git init -q && git add . && git commit -qm Start',
          `mv ${audit}.bak ${audit} && git commit -qam Edit`,
          `node teste-verde.mjs escapes ${report} --since HEAD~ --list --json`,
        ],
        join(home, practices[id]!.archive),
      );
      expect(json).toMatch(/under_?paid|CONDITIONALS_BOUNDARY 4:14/i);
      expect(json).not.toMatch(/refund|fees\.|ARITHMETIC/i);
    });
  });
}
