import type { APIRoute } from 'astro';
import template from '../../../../../content/skills/measure-tests.md?raw';
import type { NoteId } from '../../../../evidence/ids.ts';
import { COMMON_LANGUAGE } from '../../../../text/language.ts';
import { absoluteUrl, noteUrl, withBase } from '../../../addresses.ts';
import { getPractices } from '../../../guide/current.ts';
import { COMMAND_FILE } from '../../../guide/practice.ts';
import { skillText } from '../../../guide/skill.ts';
import { promptText } from '../../../prompts.ts';

export const GET: APIRoute = () =>
  new Response(
    skillText(template, getPractices(), {
      reader: absoluteUrl(withBase(`/downloads/${COMMAND_FILE}`)),
      yardstick: absoluteUrl(noteUrl(COMMON_LANGUAGE, 'good-result' as NoteId)),
      prompt: promptText('escapes-to-tests', COMMON_LANGUAGE),
    }),
    { headers: { 'content-type': 'text/markdown; charset=utf-8' } },
  );
