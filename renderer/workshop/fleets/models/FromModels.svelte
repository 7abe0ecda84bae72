<!-- @component A new campaign's choice of an enemy who can be put on the player's own table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Input, Recast } from '../../../../electron/api/types.ts';
  import { call } from '../../../client.ts';
  import { MODELS_ADDRESS } from '../addresses.ts';
  import { ratioInWords } from '../wording.ts';

  interface Props {
    extras: Partial<Input<'create'>>;
    /** Both sides, for an umpire. */
    enemies: { countries: string[] }[];
  }

  let { extras = $bindable(), enemies }: Props = $props();

  /** Null while he has no models. */
  let recasts = $state.raw<Recast[] | null>(null);
  const countries = $derived(enemies.flatMap((side) => side.countries));

  $effect(() => {
    const asked = countries;
    void call('recasts', { countries: asked }).then(
      (found) => asked === untrack(() => countries) && (recasts = found),
      // The choice is then not offered, and the start screen says what is wrong.
      () => undefined,
    );
  });
</script>

{#if recasts}
  <div class="stack">
    <label class="row">
      <input
        type="checkbox"
        bind:checked={() => extras.fromModels ?? false, (on: boolean) => (extras.fromModels = on)}
      />
      Draw {enemies.length > 1 ? 'both sides' : 'the enemy'} from the models that I own
    </label>
    {#if extras.fromModels}
      <div class="stack told">
        <p class="aside">
          Forces, patrols, reinforcements and neutral warships will be of classes for which
          <a href={MODELS_ADDRESS}>you have a model or a stand-in</a>, in numbers that keep about
          the same strength. Ships keep their names and flags, and colliers stay as they are.
          {#if recasts.length > 0}
            This list is of the whole navy, and does not tell you what is at sea.
          {/if}
        </p>
        <ul aria-label="What is changed">
          {#each recasts as recast (recast.from)}
            <li>
              <span class="ship">{recast.from}</span> becomes <span class="ship">{recast.to}</span>,
              <span class={recast.short ? 'warning' : 'aside'}>{ratioInWords(recast)}</span>
            </li>
          {/each}
        </ul>
      </div>
    {/if}
  </div>
{/if}

<style>
  input {
    margin: 0;
  }

  a {
    color: inherit;
  }

  .told {
    padding-left: 19px;
  }

  ul {
    columns: 2;
    font-size: 12px;
  }

  li {
    break-inside: avoid;
  }
</style>
