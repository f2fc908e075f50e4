import { createStore, get, del, set } from 'idb-keyval';

/** A report's text, and the name that the workbench shows for it. */
interface HandedReport {
  name: string;
  text: string;
}

export interface HandedReports {
  before: HandedReport;
  after?: HandedReport;
}

const KEY = 'handed-over';

/** IndexedDB, because a large run is far above what localStorage holds. */
export const database = createStore('teste-verde-workbench', 'work');

/** Leaves reports for the next workbench page, which opens them apart from the reader's own work. */
export function handOver(reports: HandedReports): Promise<void> {
  return set(KEY, reports, database);
}

export async function takeHandedOver(): Promise<HandedReports | undefined> {
  const reports = await get<HandedReports>(KEY, database);
  if (reports) await del(KEY, database);
  return reports;
}
