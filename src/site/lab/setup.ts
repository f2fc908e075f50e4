import type { Files } from '../../lab/project.ts';

/** What the build hands to the page's script. */
export interface Setup {
  locale: string;
  strings: Record<string, string>;
  reportStrings: Record<string, string>;
  urls: { planter: string; runner: string; workbench: string };
  sample: Sample;
}

export interface Sample {
  files: Files;
  stronger: Files;
  spec: string;
  /** The escape to start on, and a test that catches it. */
  starter: { file: string; replacement: string; minutes: number; testFile: string; test: string };
}
