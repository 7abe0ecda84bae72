<!-- @component Tells of a backup that has failed, in a corner, and takes neither the focus nor a key. -->
<script lang="ts">
  import { backupsAddressOf } from '../address.ts';
  import { mishaps } from '../mishaps/mishaps.svelte.ts';
  import { getBackupWatch } from './watch.svelte.ts';

  const BETWEEN_LOOKS_MS = 8000;

  const watch = getBackupWatch();
  let dismissed = $state<string | null>(null);

  $effect(() => {
    const timer = setInterval(() => void watch.look(), BETWEEN_LOOKS_MS);
    return () => clearInterval(timer);
  });
</script>

{#if watch.trouble && watch.trouble.text !== dismissed && !mishaps.trouble}
  {const { text, damaged } = $derived(watch.trouble)}
  <div class={['card stack', damaged && 'problem']} role={damaged ? 'alert' : 'status'}>
    <p>{text} {damaged ? '' : 'What you have played is saved, and Dogger will try again.'}</p>
    <p class="row">
      <a
        class={['button small', damaged && 'primary']}
        href={backupsAddressOf(watch.id, { playing: true })}
      >
        {damaged ? 'See the latest good backup' : 'Backups'}
      </a>
      <button class="button small" onclick={() => (dismissed = text)}>Dismiss</button>
    </p>
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 5;
    bottom: 12px;
    left: 12px;
    width: 270px;
    font-size: 12px;
    overflow-wrap: anywhere;
    box-shadow: 0 4px 18px rgb(0 0 0 / 18%);
  }
</style>
