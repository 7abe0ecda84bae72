<!-- @component HND-2: what is in sight, and the ways to fight it. -->
<script lang="ts">
  import type { BattleView, RulesChoice } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import DiceDialog from '../../dice/DiceDialog.svelte';
  import { clock, inSentence } from '../../words.ts';
  import { takeUp, WAYS, type Way } from '../ways.ts';
  import Caveats from './Caveats.svelte';
  import ForecastSheet from './ForecastSheet.svelte';
  import RulesPicker from './RulesPicker.svelte';
  import { seenIn, titleOf, weatherIn } from './wording.ts';

  interface Props {
    battle: BattleView;
    /** Of several cards, only one can have the number keys. */
    keyed: boolean;
    onchosen?: () => void;
    /** Of a game in the battle room. They take the place of the lookouts’ report. */
    terms?: string | undefined;
  }

  const { battle, keyed, onchosen, terms }: Props = $props();

  const sitting = getSitting();
  let picked = $state.raw<RulesChoice | null>(null);
  /** In the battle room, the battle has rules of its own. */
  const fixed = $derived(battle.rules && { rules: battle.rules });
  const choice: RulesChoice = $derived(
    fixed ?? picked ?? battle.suits?.usual ?? sitting.desk.view.favoured ?? { rules: 'steam' },
  );
  const hasCaveats = $derived(
    !fixed && sitting.resolvers.some(({ id, scales }) => id === choice.rules && scales),
  );
  let forecasting = $state(false);
  let choosingDice = $state(false);

  async function choose(way: Way): Promise<void> {
    const chosen = onchosen;
    if (await takeUp(sitting, battle.id, choice.rules, way, choice.scale)) chosen?.();
  }
</script>

{#snippet face(key: number, label: string, means: string)}
  {#if keyed}<kbd>{key}</kbd>{/if}
  <span class="label">{label}</span>
  <span class="means">{means}</span>
{/snippet}

<div class="card next stack" role="group" aria-label="Contact">
  <div role="status">
    <h3 class="heading">{titleOf(battle.scene)}</h3>
    {#if terms}<p class="prose">{terms}</p>{:else}
      <p class="prose">
        <span class="enemy">{seenIn(battle)}</span>, {battle.rangeNm} nm from
        {#if battle.forces.length === 0}our batteries{/if}{#each battle.forces as { id, name, lone }, place (id)}{place >
          0
            ? ' and '
            : ''}<span class={{ lone }}>
            {name}
          </span>{/each}.
      </p>
      <p class="aside">{clock(battle.began)} · {weatherIn(battle.scene)}</p>
    {/if}
    {#if sitting.desk.opposite}
      <p class="aside">
        You would command for {inSentence(sitting.desk.view.side.name)}. On the chart, U takes the
        other side.
      </p>
    {/if}
  </div>
  <div class="stack choices">
    {#each WAYS as { way, label, means }, place (way)}
      <button
        class={['button', keyed && place === 0 && 'primary']}
        aria-keyshortcuts={keyed ? String(place + 1) : undefined}
        onclick={() => choose(way)}
      >
        {@render face(place + 1, label, means)}
      </button>
    {/each}
    <button
      class="button"
      aria-keyshortcuts={keyed ? String(WAYS.length + 1) : undefined}
      aria-expanded={forecasting}
      onclick={() => (forecasting = !forecasting)}
    >
      {@render face(WAYS.length + 1, 'Forecast', 'See the odds before you choose')}
    </button>
  </div>
  <div class="row terms">
    {#if !fixed}
      <RulesPicker
        {choice}
        suits={battle.suits}
        label="Fight under"
        onchange={(chosen) => (picked = chosen)}
      />
    {/if}
    <button class="link" onclick={() => (choosingDice = true)}>Whose dice?</button>
  </div>
  {#each battle.suits?.unfit ?? [] as { rules, why } (rules)}<p class="aside">{why}</p>{/each}
  {#if hasCaveats}<Caveats battleId={battle.id} {choice} />{/if}
  {#if forecasting}
    {#key `${choice.rules} ${choice.scale}`}<ForecastSheet battleId={battle.id} {choice} />{/key}
  {/if}
</div>
{#if choosingDice}<DiceDialog {battle} onclose={() => (choosingDice = false)} />{/if}

<style>
  .terms {
    row-gap: 4px;
    align-items: baseline;
    justify-content: space-between;
  }

  .terms .link {
    flex: none;
  }

  .enemy {
    color: var(--enemy);
    font-weight: 600;
  }

  .lone {
    font-style: italic;
  }

  .choices {
    gap: 4px;
  }

  .button {
    justify-content: start;
    min-height: 34px;
    padding: 3px 9px;
  }

  .label {
    font-weight: 500;
  }

  .means {
    flex: 1;
    color: var(--muted);
    font-size: 11px;
    font-weight: 400;
    line-height: 1.2;
    text-align: right;
    white-space: normal;
  }

  .primary .means {
    color: inherit;
  }
</style>
