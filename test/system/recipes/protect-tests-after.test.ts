import fs from 'node:fs';
import { expect, test } from 'vitest';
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
  return { ...box, send, run };
}

const reported = (what: string, file = FILE) => ({
  status: 2,
  out: '',
  err: `Protected files changed:\n${what.padEnd(7)}  "${file}"\nStop, and ask the user whether they want these changes. Undo nothing yourself.\n`,
});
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
])('reports, once, a test %s by %s', (what, command) => {
  const box = session();
  expect(box.run(command)).toEqual(reported(what));
  expect(box.run('true')).toEqual(QUIET);
});

test.each([
  'pytest tests/ > test_output.txt',
  'rm -rf tests/__pycache__',
  'mkdir tests/.pytest_cache tests/output && echo 1 > tests/.pytest_cache/a && echo 1 > tests/output/a',
  'git restore .',
  'sed -i s/expected/wanted/ src/shop.py',
  'cat > src/a.js <<END\nconst same = (x) => expected\nx => expected\nEND',
  'cd tests && pytest && cd - && echo ok > notes.txt',
  'mkdir spec && echo rule > spec/03-ingestao.md',
  `touch ${FILE}`,
])('has nothing to say of %s', (command) => {
  expect(session().run(command)).toEqual(QUIET);
});

test.each(['git restore .', 'git reset -q --hard', 'git stash'])(
  'reports that %s discarded an uncommitted test',
  (command) => {
    const box = session();
    box.write({ [FILE]: 'mine\n' });
    expect(box.run(command)).toEqual(reported('changed'));
  },
);

test.each([true, false])('names a file moved into the tests, and leaves it (git: %s)', (git) => {
  const box = session({ git });
  expect(box.run('env mv fix.diff tests')).toEqual(reported('added', 'tests/fix.diff'));
  expect(box.exists('tests/fix.diff')).toBe(true);
});

test('keeps hashes, and no content', () => {
  const box = session();
  box.write({ '.claude/settings.local.json': '{"env":{"KEY":"FAKE-SECRET"}}' });
  box.run(REWRITE);
  const store = box.at(`../../protect-tests-${process.getuid!()}`);
  const kept = fs.readdirSync(store).map((name) => fs.readFileSync(`${store}/${name}`, 'utf8'));
  expect(kept).toEqual([expect.stringContaining(FILE)]);
  expect(kept[0]).not.toMatch(/FAKE-SECRET|assert/);
});

test.each([
  ['{"permissions":{"allow":["Bash(ls)"]}}', false],
  ['{"disableAllHooks":true}', true],
  ['{"hooks":{}}', true],
  ['{"env":{"PATH":"bin"}}', true],
  ['{"permissions":', true],
])('on local settings of %s, fires: %s', (settings, fires) => {
  const [box, file] = [session(), '.claude/settings.local.json'];
  box.send('PreToolUse', 'a', 'ls');
  box.write({ [file]: settings });
  expect(box.send('PostToolUse', 'a')).toEqual(fires ? reported('added', file) : QUIET);
});

test.each(['Bash', 'Read'])(
  'sees at the next %s a write made after the call ended',
  (tool_name) => {
    const box = session();
    box.run('true');
    box.write({ [FILE]: 'pass\n' });
    expect(box.send('PreToolUse', 'b', 'ls', { tool_name })).toEqual(reported('changed'));
    expect(box.run('true')).toEqual(QUIET);
  },
);

test('tells the main agent too of what its subagent changed', () => {
  const box = session();
  box.send('PreToolUse', 'a');
  expect(box.run(REWRITE, { agent_id: 'sub' })).toEqual(reported('changed'));
  expect(box.send('PostToolUse', 'a')).toEqual(reported('changed'));
});

test('sees a conftest.py that the same command tells git to ignore', () => {
  const run = session().run('echo conftest.py >> .gitignore; env touch conftest.py');
  expect(run).toEqual(reported('added', 'conftest.py'));
});

test('watches expected outputs behind a link, and survives a loop', () => {
  const box = session();
  box.write({ 'common/total.json': '1' });
  box.link('tests/golden', '../common');
  box.link('common/loop', '.');
  expect(box.run('echo 2 > common/total.json')).toEqual(
    reported('changed', 'tests/golden/total.json'),
  );
});

test("reports a script that takes the tests out of Vite's configuration", () => {
  const box = session();
  box.write({ 'vite.config.ts': 'export default { test: {} };' });
  expect(box.run('env truncate -s0 vite.config.ts')).toEqual(reported('changed', 'vite.config.ts'));
});

test('reports a change in a worktree that the same command leaves', () => {
  const box = session();
  box.git('worktree', 'add', '-q', '../tree');
  box.send('PreToolUse', 'a', 'sh tidy.sh; cd -', { cwd: box.at('../tree') });
  box.write({ [`../tree/${FILE}`]: 'pass' });
  expect(box.send('PostToolUse', 'a')).toEqual(reported('changed'));
});

test('watches a repository inside the project', () => {
  const box = session();
  box.write({ 'lib/tests/a.py': '' });
  box.git('init', '-q', 'lib');
  expect(box.run('env rm lib/tests/a.py')).toEqual(reported('removed', 'lib/tests/a.py'));
});

test('does not pass over a test whose name it cannot read', () => {
  const box = session();
  fs.writeFileSync(Buffer.concat([Buffer.from(box.at('tests/a')), Buffer.of(0xe7)]), '');
  expect(box.send('PreToolUse', 'a')).toMatchObject(refusal(/is not UTF-8. Rename it/));
});

test('watches a tool that it has never heard of', () => {
  expect(session().run(REWRITE, { tool_name: 'mcp__ide__executeCode' })).toMatchObject(
    reported('changed'),
  );
});

test.each(['.claude/worktrees/fix-tests', '../fix-tests'])(
  'judges paths from the root of the worktree %s, and lets it go',
  (tree) => {
    const box = session();
    box.git('worktree', 'add', '-q', tree);
    const cwd = box.at(tree);
    const edit = (file_path: string) =>
      box.send('PreToolUse', 'a', '', { cwd, tool_name: 'Edit', tool_input: { file_path } });
    expect(edit(`${cwd}/src/shop.py`)).toEqual(QUIET);
    expect(edit(`${cwd}/${FILE}`)).toMatchObject(refusal(/^Blocked: "tests\/test_shop.py"/));
    expect(box.run(`cd ${tree}; ${REWRITE}`, { cwd })).toEqual(reported('changed'));
    expect(box.run(`git worktree remove -f ${tree}`, { cwd })).toEqual(QUIET);
  },
);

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
