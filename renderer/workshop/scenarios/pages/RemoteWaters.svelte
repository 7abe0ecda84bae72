<!-- @component ENC-6: the squares where only a few flags are met, and one navy keeps watch. -->
<script lang="ts">
  import { getEditor } from '../editor.svelte.ts';
  import Choice from '../fields/Choice.svelte';
  import Line from '../fields/Line.svelte';
  import Remove from '../fields/Remove.svelte';

  const { countries }: { countries: readonly (readonly [string, string])[] } = $props();

  const editor = getEditor();
  const waters = $derived(editor.scenario.northernWaters);

  function list({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const squares = currentTarget.value.toUpperCase().match(/[A-Z]+ ?\d+|[^\s,;]+/g) ?? [];
    editor.set(waters, { squares: squares.map((square) => square.replace(' ', '')) });
  }
</script>

<h3 class="eyebrow">Remote waters</h3>
<p class="aside">
  In these squares only a few flags are met, and the highest rolls bring a warship of the navy that
  watches them.
</p>
<Line>
  <label class="labelled">
    Squares <input
      class="field"
      maxlength="200"
      placeholder="None"
      value={waters.squares.join(', ')}
      onchange={list}
    />
  </label>
  {#if waters.squares.length > 0}
    <Choice
      label="Watched by"
      value={waters.watchedBy}
      options={countries}
      onset={(watchedBy) => editor.set(waters, { watchedBy })}
    />
    <Choice
      label="Flags met there"
      prompt="Add one…"
      value={undefined}
      options={countries.filter(([id]) => !waters.flags.includes(id))}
      onset={(id) => editor.alter(waters.flags, (flags) => flags.push(id))}
    />
  {/if}
</Line>
{#if waters.squares.length > 0}
  <ul class="row">
    {#each waters.flags as id, index (index)}
      <li class="row">
        {editor.countryName(id)}<Remove
          what={editor.countryName(id)}
          onclick={() => editor.remove(waters.flags, id)}
        />
      </li>
    {/each}
  </ul>
{/if}
