import { withBase } from '../addresses.ts';
import { bundleLab, type LabScripts } from './bundle.ts';

let bundled: Promise<LabScripts> | undefined;

export function labScripts(): Promise<LabScripts> {
  return (bundled ??= bundleLab());
}

export const scriptUrl = (name: string): string => withBase(`lab/${name}.js`);
