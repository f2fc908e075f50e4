// Recomputes every count of the site's trial from the files in trial/, and prints them as JSON.
import { scoreReview } from './review.ts';
import { measureSuites } from './suites.ts';
import { installTools } from './workspace.ts';

installTools();
console.log(JSON.stringify({ suites: measureSuites(), review: scoreReview() }, null, 2));
