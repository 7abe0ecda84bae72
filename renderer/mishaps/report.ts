import { format } from 'date-fns';
import type { HostReport } from '../../electron/api/types.ts';
import { call, campaignBytes } from '../client.ts';
import { download } from '../diary/share/hand-over.ts';
import { mishaps, screenNow } from './mishaps.svelte.ts';

function section(heading: string, lines: string[]): string {
  return [`== ${heading} ==`, ...(lines.length > 0 ? lines : ['None.'])].join('\n');
}

function reportOf(told: string, host: HostReport | null): string {
  const parts = [
    section('Dogger', [
      `Version: ${host?.version ?? 'not known, because the host did not answer'}`,
      `Platform: ${host?.platform ?? 'not known'}`,
      `Page: ${navigator.userAgent}, ${innerWidth} × ${innerHeight}`,
      `Saved: ${new Date().toISOString()}, on the screen ${screenNow()}`,
    ]),
    section('What the player was doing', told.trim() ? [told.trim()] : ['Not said.']),
    section('The latest requests, oldest first', mishaps.requests),
    section(
      'Faults of the page',
      mishaps.incidents.map(({ at, screen, trace }) => `${at}, on ${screen}\n${trace}\n`),
    ),
    section(
      'Faults of the host',
      host?.incidents.map(({ at, doing, trace }) => `${at}, in ${doing}\n${trace}\n`) ?? [
        'Not known.',
      ],
    ),
  ];
  return `${parts.join('\n\n')}\n`;
}

/** It needs no answer from the host, which may be what has failed. Gives the file's name. */
export async function saveReport(told: string): Promise<string> {
  const host = await call('hostReport', {}).catch(() => null);
  const fileName = `Dogger report ${format(Date.now(), 'yyyy-MM-dd HHmm')}.txt`;
  download({ fileName, blob: new Blob([reportOf(told, host)], { type: 'text/plain' }) });
  return fileName;
}

export async function saveCopy(campaignId: string): Promise<string> {
  const { name } = await call('whereabouts', { id: campaignId });
  const fileName = `${name} (copy).dogger`;
  download({ fileName, blob: await campaignBytes(campaignId) });
  return fileName;
}
