<script lang="ts">
  import { restore } from '../calendar.ts';
  import { getEditor } from '../editor.svelte.ts';
  import DayBox from '../fields/DayBox.svelte';
  import Words from '../fields/Words.svelte';

  const editor = getEditor();
  const { losses = [] } = $derived(editor.side);

  function refloat(shipId: string): void {
    editor.alter(editor.side, (side, { scenario }) =>
      restore(scenario, side, shipId, editor.mainPort),
    );
  }
</script>

{#if losses.length > 0}
  <h4 class="eyebrow">Lost</h4>
  {#each losses as loss, index (index)}
    <div class="card" role="group" aria-label="The loss of {loss.name}">
      <span class="ship">{loss.name}</span>
      <DayBox label="Lost on" day={loss.on} onset={(on) => editor.set(loss, { on })} />
      <Words
        label="How"
        of={loss}
        field="how"
        placeholder={editor.underSail ? 'Wrecked on Anholt' : 'Mined off the Texel'}
      />
      <button class="button small" onclick={() => refloat(loss.id)}>Not lost</button>
    </div>
  {/each}
{:else}
  <p class="aside">
    Open a force to move it, to mark its ships’ damage and {editor.fuel}, or to strike off one that
    is lost.
  </p>
{/if}

<style>
  h4 {
    margin: 0;
  }

  .card {
    display: grid;
    grid-template-columns: 100px 140px minmax(0, 1fr) auto;
    align-items: end;
    gap: 8px;
    padding-block: 6px 8px;
  }

  .ship,
  button {
    margin-bottom: 3px;
  }
</style>
