<!-- @component Saves a report of what has gone wrong. Nothing of the faults themselves is shown. -->
<script lang="ts">
  import { messageOf } from '../client.ts';
  import Dialog from '../dialogs/Dialog.svelte';
  import { saveCopy, saveReport } from './report.ts';

  const { campaignId, onclose }: { campaignId: string | null; onclose: () => void } = $props();

  let told = $state('');
  let saved = $state<string | null>(null);
  let problem = $state<string | null>(null);

  async function save(saving: Promise<string>): Promise<void> {
    [saved, problem] = [null, null];
    try {
      saved = await saving;
    } catch (error) {
      problem = messageOf(error);
    }
  }
</script>

<Dialog title="Save a report" {onclose}>
  <p class="prose">A report helps whoever mends Dogger. It goes nowhere unless you send it.</p>
  <p>
    It is a text file of Dogger’s version, the kind of computer, the names of the last things that
    you asked for, and where in the program each fault arose. It leaves out your diary and your
    seed. A fault may name one of the enemy’s ships or forces, so send it unread if you want no
    hints.
  </p>
  <label class="labelled">
    What were you doing? (You can leave this empty.)
    <textarea class="field" rows="3" maxlength="10000" bind:value={told}></textarea>
  </label>
  <div class="row">
    <button class="button primary" onclick={() => save(saveReport(told))}>Save the report</button>
    {#if campaignId !== null}
      <button class="button" onclick={() => save(saveCopy(campaignId))}>
        Save a copy of the campaign too
      </button>
    {/if}
  </div>
  {#if campaignId !== null}
    <p class="aside">
      With the campaign, the fault can be made to happen again. That copy holds everything: your
      notes and photographs, the seed, and both sides’ secrets.
    </p>
  {/if}
  <p class={problem ? 'warning' : 'aside'} role="status">
    {problem ??
      (saved === null ? '' : `“${saved}” has gone to your downloads, or where you chose.`)}
  </p>
</Dialog>
