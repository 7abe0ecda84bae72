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
        {#if recasts.length > 0}
          <table class="ruled" aria-label="What is changed">
            <thead><tr><th>Your</th><th>Takes the place of</th></tr></thead>
            <tbody>
              {#each new Set(recasts.map(({ to }) => to)) as to (to)}
                <tr>
                  <th scope="row" class="ship">{to}</th>
                  <td>
                    {#each recasts.filter((each) => each.to === to) as recast (recast.from)}
                      <span class="recast">
                        {recast.from}
                        <span class={recast.short ? 'warning' : 'aside'}>
                          {ratioInWords(recast)}
                        </span>
                      </span>
                    {/each}
                  </td>
                </tr>
              {/each}
            </tbody>
          </table>
        {/if}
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

  table {
    font-size: 12px;
  }

  tbody th {
    vertical-align: top;
  }

  .recast {
    display: inline-block;
    margin-right: 14px;
  }
</style>
