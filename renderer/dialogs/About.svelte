<script lang="ts">
  import { REPORT_ADDRESS } from '../address.ts';
  import { call, messageOf } from '../client.ts';
  import Dialog from './Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="About Dogger" {onclose}>
  <p class="prose">
    Dogger umpires a naval campaign for one player. It rolls the tables, runs an enemy who knows
    only what his side has heard, and keeps your log. It is free software, under the MIT licence.
  </p>
  <p class="row">
    <a class="button" href="/manual/docs/playing.html" target="_blank">The manual</a>
    <a class="button" href="/manual/licences.html" target="_blank">Licences</a>
    <span class="aside">Version {import.meta.env.VERSION}</span>
  </p>
  <h3 class="eyebrow">The rules</h3>
  {#await call('rules', {}) then sets}
    <table class="ruled">
      <tbody>
        {#each sets as { title, credit } (title)}
          <tr><th scope="row">{title}</th><td>{credit ?? 'Dogger’s own house rules'}</td></tr>
        {/each}
      </tbody>
    </table>
  {:catch error}
    <p class="warning">{messageOf(error)}</p>
  {/await}
  <p>
    These authors have not endorsed Dogger, and it holds none of their text. Where a source is
    unclear or silent, the rule is marked as our ruling or as a house rule.
  </p>
  <h3 class="eyebrow">Also</h3>
  <p>
    The coast is from Natural Earth, and is in the public domain. The type is EB Garamond, Inter and
    Noto Emoji, under the SIL Open Font License. Fleet lists are read with the help of jschardet,
    under the GNU LGPL 2.1, and pictures are made with resvg, under the Mozilla Public License 2.0.
  </p>
  <p>If Dogger misbehaves, you can <a href={REPORT_ADDRESS}>save a report</a>.</p>
</Dialog>

<style>
  a {
    color: var(--own);
  }
</style>
