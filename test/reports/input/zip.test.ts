import { strToU8, Zip, ZipDeflate, zipSync } from 'fflate';
import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { unzip } from '../../../src/reports/input/zip.ts';
import { readRun } from '../../../src/reports/read.ts';
import { fixture, meta, read, refusal } from '../samples.ts';

const META = strToU8(meta({ 'a.x_f__mutmut_1': 1 }));

async function entriesOf(name: string, rename = (path: string) => path) {
  const entries = fixture(name).map(
    async (file) => [rename(file.name), await file.read()] as const,
  );
  return Object.fromEntries(await Promise.all(entries));
}

/** Overwrites the size that the zip's index gives for its one file. */
function claiming(size: number, content: Uint8Array) {
  const zip = Buffer.from(zipSync({ 'a.py.meta': content }));
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

test.each([
  ['mutmut/3.10.0', 6, '/'],
  ['mutmut/3.10.0', 6, '\\'],
  ['mutmut/before', 0, '/'],
] as const)('reads %s zipped at level %d with %s like the folder', async (name, level, slash) => {
  const entries = await entriesOf(name, (path) => path.replaceAll('/', slash));
  expect(await read(zipSync(entries, { level }))).toEqual(await readRun(fixture(name)));
});

test('reads a streamed zip, and passes over what macOS adds', async () => {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const name of ['m/a.py.meta', '__MACOSX/m/a.py.meta', 'm/._a.py.meta']) {
    const entry = new ZipDeflate(name);
    zip.add(entry);
    entry.push(META, true);
  }
  zip.end();
  expect((await read(Buffer.concat(chunks))).modules).toHaveLength(1);
});

test('unpacks only what is wanted', () => {
  const zip = zipSync({ a: META, b: META, c: new Uint8Array() });
  expect(unzip('z', zip, (name) => name !== 'a').map(({ name, size }) => [name, size])).toEqual([
    ['b', META.length],
    ['c', 0],
  ]);
});

test.each([{}, { 'photo.png': META }])('finds no report in a zip of %j', async (entries) => {
  expect(await refusal(read(zipSync(entries)))).toEqual({ code: 'no-report' });
});

test.each([
  ['is cut short', zipSync({ 'a.py.meta': META }).subarray(0, -30)],
  ['is larger than it claims', claiming(10, new Uint8Array(5_000_000))],
  ['is smaller than it claims', claiming(META.length + 1, META)],
  ['is not deflate inside', zipSync({ 'a.py.meta': META }).fill(0xff, 39, 45)],
])('refuses a zip that %s', async (_, zip) => {
  expect(await refusal(read(zip, 'z'))).toEqual({ code: 'bad-zip', file: 'z' });
});

test('refuses by the unzipped size, before unpacking', async () => {
  expect(await refusal(read(claiming(200_000_001, randomBytes(300_000)), 'z'))).toEqual({
    code: 'too-large',
    file: 'a.py.meta',
    limit: 200,
  });
});

test('refuses too many files, wanted or not (full size)', async () => {
  const entries = Array.from({ length: 50_001 }, (_, index) => [`f${index}`, new Uint8Array()]);
  const zip = zipSync(Object.fromEntries(entries), { level: 0 });
  expect(await refusal(read(zip))).toMatchObject({ code: 'too-many-files' });
});
