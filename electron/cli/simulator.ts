// The entry of each thread that the command starts.
import { serveRuns } from '../api/threads.ts';
import { PLAYS, type Kind } from './plays.ts';

serveRuns(({ kind, job }: { kind: Kind; job: never }, run) => PLAYS[kind](job, run));
