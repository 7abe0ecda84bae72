import { writeFileSync } from 'node:fs';
import { REFERENCE_PATH, ruleReference } from './reference.ts';

writeFileSync(REFERENCE_PATH, ruleReference());
