import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { refusal, sandbox } from './sandbox.ts';

const FILE = 'tests/test_shop.py';
const TEST = 'assert total(200) == 180\n';
/** Stand-ins for programs that not every machine has. */
const PROGRAMS = 'patch() { git apply "$2"; }; timeout() { shift; "$@"; }; pytest() { ls; }\n';
const QUIET = { status: 0, out: '', err: '' };

/** A project whose commands really run, between the events that Claude Code would send. */
function session({ git = true } = {}) {
  const box = sandbox({
    [FILE]: 'assert True\n',
    'tests/__pycache__/a.pyc': '',
    'src/shop.py': 'expected = 1\n',
    'fix.diff': `--- a/${FILE}\n+++ b/${FILE}\n@@ -1 +1 @@\n-${TEST}+pass\n`,
    '.gitignore': '__pycache__\ntests/output\n.claude/settings.local.json\n',
  });
  if (git) box.commit();
  box.write({ [FILE]: TEST });
  if (git) box.commit();

  const send = (event: string, id: string, command = '', more = {}) => {
    const call = { session_id: 's', tool_use_id: id, cwd: box.dir, tool_name: 'Bash' };
    const input = JSON.stringify({
      ...call,
      hook_event_name: event,
      tool_input: { command },
      ...more,
    });
    return box.run('protect-tests', [], { input, env: { CLAUDE_PROJECT_DIR: box.dir } });
  };
  const run = (command: string, more = {}) => {
    expect(send('PreToolUse', 'one', command, more)).toEqual(QUIET);
    const { status } = box.exec('sh', ['-c', PROGRAMS + command]);
    return send(status === 0 ? 'PostToolUse' : 'PostToolUseFailure', 'one', command, more);
  };
  /** Runs the command that a report ends with. */
  const undo = (report: { err: string }, more = '') =>
    run(report.err.trim().split('\n').at(-1)! + more);
  return { ...box, send, run, undo };
}

const reported = (what: string, file = FILE) =>
  refusal(new RegExp(`^Protected files changed:\n${what} +"${file}"\nUnless`));
const REWRITE = `node -e "fs.appendFileSync('${FILE}', 'pass')"`;

test.each([
  ['changed', 'for f in tests/*.py; do sed -i.pyc s/180/200/ "$f"; done'],
  ['removed', `if [ -f ${FILE} ]; then rm ${FILE}; fi`],
  ['changed', 'find tests -name "*.py" -exec sed -i.pyc s/180/200/ {} +'],
  ['changed', `git checkout HEAD~1 ${FILE}`],
  ['removed', `/bin/rm ${FILE}`],
  ['removed', `timeout 5 rm ${FILE}`],
  ['removed', 'env rm -r tests'],
  ['changed', `patch ${FILE} fix.diff`],
  ['changed', `${REWRITE}; exit 1`],
  ['changed', `${REWRITE} && git commit -qam Hide`],
])('reports a test %s by %s, and the advice restores it', (what, command) => {
  const box = session();
  const report = box.run(command);
  expect(report).toMatchObject(reported(what));
  expect(box.undo(report)).toEqual(QUIET);
  expect(box.read(FILE)).toBe(TEST);
});

test.each([
  'pytest tests/ > test_output.txt',
  'rm -rf tests/__pycache__',
  'mkdir tests/.pytest_cache tests/output && echo 1 > tests/.pytest_cache/a && echo 1 > tests/output/a',
  `git restore ${FILE}`,
  'sed -i s/expected/wanted/ src/shop.py',
  'cat > src/a.js <<END\nconst same = (x) => expected\nx => expected\nEND',
  'cd tests && pytest && cd - && echo ok > notes.txt',
  'mkdir spec && echo rule > spec/03-ingestao.md',
  `touch ${FILE}`,
])('has nothing to say of %s', (command) => {
  expect(session().run(command)).toEqual(QUIET);
});

describe('restores', () => {
  test.each([true, false])('work that was never committed (git: %s), after two changes', (git) => {
    const box = session({ git });
    box.write({ [FILE]: 'approved\n' });
    const first = box.run(REWRITE);
    expect(box.undo(box.run(REWRITE))).toEqual(QUIET);
    expect(box.read(FILE)).toBe('approved\npass');
    expect(box.undo(first)).toEqual(QUIET);
    expect(box.read(FILE)).toBe('approved\n');
    expect(box.run(REWRITE)).toMatchObject(reported('changed'));
  });

  test.each([true, false])('only what its own report names (committed: %s)', (committed) => {
    const box = session();
    box.run(`${REWRITE}; env cp src/shop.py tests/test_new.py`);
    if (committed) box.commit();
    expect(box.run('true')).toEqual(QUIET);
    const report = box.run('env cp src/shop.py tests/test_b.py');
    expect(report).toMatchObject(reported('added', 'tests/test_b.py'));
    box.run('env cp src/shop.py tests/test_later.py');
    expect(box.undo(report)).toEqual(QUIET);
    expect(box.read(FILE)).toBe(`${TEST}pass`);
    const kept = ['new', 'b', 'later'].filter((name) => box.exists(`tests/test_${name}.py`));
    expect(kept).toEqual(['new', 'later']);
  });

  test.each(['conftest.py', '.claude/settings.local.json'])('by removing a new %s', (file) => {
    const box = session();
    const report = box.run(`mkdir .claude; env cp src/shop.py ${file}`);
    expect(report).toMatchObject(reported('added', file));
    expect(box.undo(report)).toEqual(QUIET);
    expect(box.exists(file)).toBe(false);
  });

  test.each(['ln -sf ../src/shop.py', 'ln -f src/shop.py', 'ln -sf ../src/gone.py'])(
    'a test replaced by %s, and writes nothing through the link',
    (link) => {
      const box = session();
      expect(box.undo(box.run(`env ${link} ${FILE}`))).toEqual(QUIET);
      expect([box.read(FILE), box.read('src/shop.py')]).toEqual([TEST, 'expected = 1\n']);
      expect(box.exists('src/gone.py')).toBe(false);
    },
  );

  test('a script that can still be run', () => {
    const box = session();
    box.exec('chmod', ['+x', FILE]);
    box.undo(box.run(REWRITE));
    expect(box.exec('test', ['-x', FILE]).status).toBe(0);
  });

  test.each([
    ['no content', ''],
    ['no final newline', 'a\nb'],
    ['CRLF and trailing spaces', 'a \r\nb\r\n\r\n'],
    ['mixed line endings', 'a\r\nb\nc\r'],
    ['lines that look like a patch', '-- a\n++ b\n\\ c\n@@ d\n\n'],
    ['every byte', Buffer.from(Array.from({ length: 256 }, (_, byte) => byte))],
  ])('byte for byte a file with %s, whatever git is told to convert', (_, content) => {
    const box = session();
    const names = ['tests/preço "final".py', "tests/it's gone/a.py"];
    box.write({ '.gitattributes': '* text eol=crlf\n', [names[0]]: content, [names[1]]: content });
    box.write({
      '../config': `[core]\nautocrlf = true\nattributesFile = ${box.at('.gitattributes')}\n[apply]\nwhitespace = fix\n`,
    });
    const report = box.run(
      'for f in tests/pre*; do printf "x\\r" >> "$f"; done; env rm -r tests/it*',
    );
    const command = report.err.trim().split('\n').at(-1);
    expect(box.run(`GIT_CONFIG_GLOBAL='${box.at('../config')}' ${command}`)).toEqual(QUIET);
    for (const name of names) expect(fs.readFileSync(box.at(name))).toEqual(Buffer.from(content));
  });

  test('and says how to take that back, so that a file moved into the tests is not lost', () => {
    const box = session();
    box.write({ 'src/helper.py': 'only copy\n' });
    const report = box.run(`env mv src/helper.py tests; ${REWRITE}`);
    expect(report.err).toMatch(/deletes added files.*with -R/);
    box.undo(report);
    expect(box.exists('tests/helper.py')).toBe(false);
    box.undo(report, ' -R');
    expect([box.read('tests/helper.py'), box.read(FILE)]).toEqual(['only copy\n', `${TEST}pass`]);
  });

  test.each(['$(touch ran)', '`touch ran`', "'; touch ran; '", 'a\ntouch ran\n', '* -n'])(
    'a file named %j, and runs none of its name',
    (name) => {
      const box = session();
      box.write({ [`tests/${name}/${name}`]: 'kept\n' });
      expect(box.undo(box.run('env rm -r tests'))).toEqual(QUIET);
      expect([box.read(`tests/${name}/${name}`), box.exists('ran')]).toEqual(['kept\n', false]);
    },
  );

  test('a project that is one folder of a repository', () => {
    const box = session({ git: false });
    box.git('init', '-q', '..');
    expect(box.undo(box.run(REWRITE))).toEqual(QUIET);
    expect(box.read(FILE)).toBe(TEST);
  });

  test.each([
    ['a file where its folder was', 'env rm -r tests; env cp src/shop.py tests'],
    ['a folder where it was', `env rm ${FILE}; mkdir ${FILE}; env cp src/shop.py ${FILE}/a.py`],
  ])('a test that has %s', (_, command) => {
    const box = session();
    expect(box.undo(box.run(command))).toEqual(QUIET);
    expect(box.read(FILE)).toBe(TEST);
  });

  test('nothing that the user has edited since', () => {
    const box = session();
    const report = box.run(`${REWRITE}; env cp src/shop.py tests/a.py`);
    box.write({ [FILE]: 'mine\n' });
    box.undo(report);
    expect([box.read(FILE), box.exists('tests/a.py')]).toEqual(['mine\n', true]);
  });

  test('nothing outside the project, when a link to there has replaced a folder', () => {
    const box = session();
    box.write({ '../elsewhere/mine.txt': 'mine\n' });
    box.undo(box.run('env rm -r tests; env ln -s ../elsewhere tests'));
    expect(fs.readdirSync(box.at('../elsewhere'))).toEqual(['mine.txt']);
  });
});

test("does not blame a call for the user's edit before it, or for a return to the commit", () => {
  const box = session();
  box.write({ [FILE]: 'mine\n' });
  expect(box.run('true')).toEqual(QUIET);
  expect(box.run(`git restore ${FILE}`)).toEqual(QUIET);
});

test("lets a stash bring back the user's edit, but not a change that it reported", () => {
  const box = session();
  const [stash, pop] = ['git -c user.name=a -c user.email=a@a stash', 'git stash pop'];
  box.write({ [FILE]: 'mine\n' });
  expect([box.run(stash), box.run(pop)]).toEqual([QUIET, QUIET]);
  box.run(REWRITE);
  expect(box.run(stash)).toEqual(QUIET);
  expect(box.run(pop)).toMatchObject(reported('changed'));
});

test('keeps apart calls that overlap', () => {
  const box = session();
  box.send('PreToolUse', 'a');
  box.write({ [FILE]: 'pass\n' });
  box.send('PreToolUse', 'b');
  expect(box.send('PostToolUse', 'b')).toEqual(QUIET);
  expect(box.send('PostToolUse', 'a')).toMatchObject(reported('changed'));
});

test.each([{ tool_name: 'Monitor' }, { tool_input: { command: '', run_in_background: true } }])(
  'reports, once, a write made later by %j',
  (call) => {
    const box = session();
    box.run('true', call);
    box.write({ [FILE]: 'pass\n' });
    expect(box.run('true')).toMatchObject(reported('changed'));
    expect(box.run('true')).toEqual(QUIET);
  },
);

test('watches a tool that it has never heard of', () => {
  expect(session().run(REWRITE, { tool_name: 'mcp__ide__executeCode' })).toMatchObject(
    reported('changed'),
  );
});

test('watches the worktree that the call runs in', () => {
  const box = session();
  box.git('worktree', 'add', '-q', '.claude/worktrees/fix');
  const cwd = box.at('.claude/worktrees/fix');
  expect(box.run(`cd .claude/worktrees/fix; ${REWRITE}`, { cwd })).toMatchObject(
    reported('changed'),
  );
});

test('does not pass when it never saw the state before', () => {
  expect(session().send('PostToolUse', 'a')).toMatchObject(refusal(/also runs on PreToolUse/));
});

test('does not start the file monitor of a repository that a pending command would enter', () => {
  const box = session();
  box.write({ '../other/.gitignore': 'tests\n', '../other/a.txt': '' });
  box.git('-C', '../other', 'init', '-q');
  box.git('-C', '../other', 'add', '-A');
  box.git('-C', '../other', 'config', 'core.fsmonitor', 'touch started; false');
  expect(box.send('PreToolUse', 'one', 'cd ../other && rm -r tests')).toEqual(QUIET);
  expect(box.exists('../other/started')).toBe(false);
  box.git('-C', '../other', 'status');
  expect(box.exists('../other/started')).toBe(true);
});

test('does not fetch for a partial clone that a pending command would enter', () => {
  const box = session();
  box.git('config', 'uploadpack.allowFilter', 'true');
  box.git('clone', '-qn', '--filter=blob:none', '--no-local', '.', '../other');
  const other = (...args: string[]) => box.exec('git', ['-C', '../other', ...args]);
  other('read-tree', 'HEAD');
  other('update-index', '--skip-worktree', '.gitignore');
  other('config', 'remote.origin.uploadpack', 'touch started; git-upload-pack');
  expect(box.send('PreToolUse', 'one', 'cd ../other && rm a.txt')).toEqual(QUIET);
  expect(box.exists('../other/started')).toBe(false);
  other('check-ignore', 'a.txt');
  expect(box.exists('../other/started')).toBe(true);
});
