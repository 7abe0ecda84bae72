// The entry of the thread that checks a backup. It is only ever given a file that is not in play.
import { parentPort, workerData } from 'node:worker_threads';
import { checkFile, type CheckOrder } from '../../store/backups/checking.ts';

parentPort?.postMessage(checkFile(workerData as CheckOrder));
