<!-- @component The choices of a new campaign that a newcomer can leave alone. -->
<script lang="ts">
  import { particulars } from '../words.ts';
  import { SWITCHES, TEMPERS, type Terms } from './terms.ts';

  interface Props {
    terms: Terms;
    umpire: boolean;
    underSail: boolean;
  }

  let { terms = $bindable(), umpire, underSail }: Props = $props();

  const switches = $derived(
    SWITCHES.map((each) =>
      underSail && each.option === 'noCoal' ? { ...each, label: 'Stores' } : each,
    ),
  );
  const off = $derived(switches.filter(({ option }) => !terms.counts[option]));
</script>

<details
  class="fold"
  ontoggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}
>
  <summary>
    <span>
      More choices
      <span class="aside">
        {particulars(
          TEMPERS[terms.temper].summary,
          terms.endless && 'endless',
          off.length > 0 && `no ${off.map(({ label }) => label.toLowerCase()).join(', ')}`,
        )}
      </span>
    </span>
  </summary>
  <div class="stack">
    <fieldset>
      <legend>{umpire ? 'The temper of both admiralties' : 'The enemy’s temper'}</legend>
      <div class="row">
        {#each Object.entries(TEMPERS) as [value, { label }] (value)}
          <label class="row">
            <input type="radio" name="temper" {value} bind:group={terms.temper} />{label}
          </label>
        {/each}
      </div>
      <p class="aside">{TEMPERS[terms.temper].means}</p>
    </fieldset>
    <fieldset>
      <legend>What counts. You can change these later, under Tables</legend>
      <div class="row">
        {#each switches as { option, label } (option)}
          <label class="row">
            <input type="checkbox" bind:checked={terms.counts[option]} />{label}
          </label>
        {/each}
      </div>
    </fieldset>
    <label class="row">
      <input type="checkbox" bind:checked={terms.endless} />Endless: no last day, and no verdict
    </label>
  </div>
</details>

<style>
  .stack {
    gap: 12px;
    padding: 8px 0 0 14px;
  }

  summary .aside {
    margin-left: 6px;
  }

  div.row {
    gap: 4px 14px;
  }

  label.row {
    gap: 5px;
  }

  input {
    margin: 0;
  }

  p {
    margin-top: 3px;
    font-style: italic;
  }
</style>
