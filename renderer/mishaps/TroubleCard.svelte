<!-- @component What has happened to a campaign's file, and the ways to go on. -->
<script lang="ts">
  import type { Whereabouts } from '../../electron/api/types.ts';
  import { backupsAddressOf } from '../address.ts';
  import { callsForBackup } from '../backups/damage.ts';
  import { call, messageOf } from '../client.ts';
  import { ADVICE, driftInWords } from './advice.ts';
  import { mishaps, type Trouble } from './mishaps.svelte.ts';
  import { saveCopy } from './report.ts';
  import { scribeOf } from './scribes.svelte.ts';

  const props: { trouble: Trouble } = $props();

  const LOOK_EVERY_MS = 1000;

  // The card is made afresh for each trouble.
  // svelte-ignore state_referenced_locally
  const { campaignId: id, fault, message } = props.trouble;
  const scribe = scribeOf(id);
  let found = $state.raw<Whereabouts | null>(null);
  let busy = $state(false);
  let problem = $state<string | null>(null);
  const [headline, advice] = $derived((found && driftInWords(found)) ?? [message, ADVICE[fault]]);

  async function goOn(): Promise<void> {
    await scribe.flush();
    if (mishaps.seat?.id === id) await mishaps.mended(id);
    else mishaps.redraw();
  }

  /** A file that is put back needs nothing more of the player. */
  async function look(): Promise<void> {
    const now = await call('whereabouts', { id }).catch(() => null);
    if (!now || busy || mishaps.trouble?.campaignId !== id) return;
    const hadDrifted = fault === 'moved' || fault === 'replaced' || found?.drift;
    found = now;
    if (hadDrifted && !now.drift) await goOn();
  }

  async function attempt(act: () => Promise<unknown>): Promise<void> {
    [busy, problem] = [true, null];
    await act().catch((error: unknown) => (problem = messageOf(error)));
    busy = false;
  }

  async function recover(): Promise<void> {
    const now = await call('recover', { id });
    const news = `You are now playing “${now.name}”, in your library.`;
    if (now.id === id) {
      await goOn();
      mishaps.seat?.tell(news);
    } else {
      await scribe.flush();
      await scribe.handOver(scribeOf(now.id), now.id);
      mishaps.follow(id, now.id, news);
    }
  }

  $effect(() => {
    void look();
    const timer = setInterval(() => void look(), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  });
</script>

<section class="stack" aria-label="Trouble with the file">
  <p role="alert"><strong>{headline}</strong> {advice}</p>
  <div class="row">
    {#if found?.drift && found.held}
      <button class="button small primary" disabled={busy} onclick={() => attempt(recover)}>
        {#if found.foundAs !== null}
          Go on with it
        {:else if found.drift === 'deleted'}
          Put it in my library
        {:else if found.drift === 'moved' || found.drift === 'damaged'}
          Go on in a copy
        {:else}
          Go on with mine
        {/if}
      </button>
    {/if}
    {#if callsForBackup(fault) || (found?.drift && !found.held)}
      <a
        class={['button small', !(found?.drift && found.held) && 'primary']}
        href={backupsAddressOf(id, { playing: true })}
      >
        See the latest good backup
      </a>
    {/if}
    {#if fault === 'replaced' || fault === 'damaged'}
      <button class="button small" disabled={busy} onclick={() => mishaps.redraw()}>
        {fault === 'replaced' ? 'Open the other' : 'Open it again'}
      </button>
    {/if}
    {#if found?.held}
      <button class="button small" disabled={busy} onclick={() => attempt(() => saveCopy(id))}>
        Save a copy elsewhere
      </button>
    {/if}
    {#if scribe.problem === null && !found?.drift}
      <button class="button small" onclick={() => mishaps.cleared(id)}>Dismiss</button>
    {/if}
  </div>
  {#if problem}<p class="warning" role="alert">{problem}</p>{/if}
</section>
