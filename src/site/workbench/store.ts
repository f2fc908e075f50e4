import { clear, promisifyRequest } from 'idb-keyval';
import type { Store } from '../../workbench/keeper.ts';
import { database } from './hand-over.ts';

export const browserStore: Store = {
  update: (keys, change) =>
    database('readwrite', async (store) => {
      const values = await Promise.all(keys.map((key) => promisifyRequest(store.get(key))));
      const found = keys.map((key, index) => [key, values[index] as unknown] as const);
      const written = change(Object.fromEntries(found.filter(([, value]) => value !== undefined)));
      for (const [key, value] of Object.entries(written)) store.put(value, key);
      await promisifyRequest(store.transaction);
    }),
  clear: () => clear(database),
};
