<!-- @component HND-2: where a battle with no campaign is put together. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { untrack } from 'svelte';
  import { START_ADDRESS } from '../address.ts';
  import UndoRedo from '../battle/UndoRedo.svelte';
  import { declaredAction, listenForKeys } from '../campaign/keystrokes.ts';
  import { inSentence } from '../words.ts';
  import { PLACES } from './begin.ts';
  import BrickPicker from './brick/BrickPicker.svelte';
  import { emptyBattleUnder } from './brick/edits.ts';
  import Terms from './brick/Terms.svelte';
  import ClassPicker from './ClassPicker.svelte';
  import { draft } from './draft.svelte.ts';
  import Waters from './frigate/Waters.svelte';
  import NameBox from './NameBox.svelte';
  import RulesSwitch from './RulesSwitch.svelte';
  import Setting from './Setting.svelte';
  import SideSheet from './SideSheet.svelte';
  import SkirmishPicker from './skirmish/SkirmishPicker.svelte';
  import SkirmishWaters from './skirmish/Waters.svelte';
  import { setWorkbench, Workbench } from './workbench.svelte.ts';

  const bench = setWorkbench(new Workbench());
  const { battle } = $derived(draft);

  $effect(() => {
    const changed = battle;
    untrack(() => void bench.survey(changed));
  });
  $effect(() =>
    listenForKeys(({ key, commanded, shifted }) => {
      if (!commanded) return declaredAction(key);
      if (key === 'z' && !shifted) return () => draft.undo();
      return key === 'z' || key === 'y' ? () => draft.redo() : undefined;
    }),
  );
</script>

<svelte:head><title>Build a battle · Dogger</title></svelte:head>

<div class="builder">
  <header class="masthead">
    <a
      class="button"
      href={START_ADDRESS}
      aria-label="Back to the start"
      title="Back. This battle will keep"
    >
      <ArrowLeft size={16} aria-hidden="true" />
    </a>
    <h1 class="unseen">Build a battle</h1>
    <div class="title">
      <NameBox
        label="The battle’s title"
        name={battle.title}
        onrename={(title: string) => draft.change((each) => (each.title = title))}
      />
    </div>
    <RulesSwitch rules={battle.rules} onchoose={(rules) => bench.switchTo(rules)} />
    <div class="row">
      <button class="button" onclick={() => draft.replace(emptyBattleUnder(battle.rules))}>
        Start afresh
      </button>
      <UndoRedo
        canUndo={draft.canUndo}
        canRedo={draft.canRedo}
        onretrace={(way: 'undo' | 'redo') => draft[way]()}
      />
      {#each PLACES as place (place)}
        <button class={['button', bench.opening && 'primary']} onclick={() => bench.fight(place)}>
          <span class="side">Fight as {inSentence(battle.sides[place].name)}</span>
        </button>
      {/each}
    </div>
  </header>
  <main>
    {#if battle.rules === 'brick'}<BrickPicker
      />{:else if battle.rules === 'skirmish'}<SkirmishPicker />{:else}<ClassPicker />{/if}
    {#each PLACES as place (place)}<SideSheet {place} />{/each}
    {#if battle.rules === 'steam'}<Setting />{:else if battle.rules === 'frigate'}<Waters
      />{:else if battle.rules === 'skirmish'}<SkirmishWaters />{:else if bench.brick}<Terms
        stock={bench.brick}
      />{/if}
    {#if bench.problem}
      <div class="card problem row" role="alert">
        <p>{bench.problem}</p>
        <button class="button small" onclick={() => (bench.problem = null)}>Dismiss</button>
      </div>
    {/if}
    <p class="unseen" role="status">{bench.news}</p>
  </main>
</div>

{#each bench.cards as { id, shipNames } (id)}
  <datalist id="names-{id}">
    {#each shipNames as name (name)}<option value={name}></option>{/each}
  </datalist>
{/each}

<style>
  .builder {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100vh;
  }

  header {
    gap: 12px;
  }

  .title {
    flex: 1;
    font: 600 22px var(--serif);
  }

  .side {
    overflow: hidden;
    max-width: clamp(120px, 50vw - 470px, 200px);
    text-overflow: ellipsis;
  }

  main {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(310px, 380px) repeat(2, minmax(280px, 440px)) minmax(
        310px,
        520px
      );
    justify-content: safe center;
    gap: 12px;
    overflow: auto;
    padding: 12px 16px;
  }

  .problem {
    position: absolute;
    top: 14px;
    right: 16px;
    max-width: 560px;
    box-shadow: 0 6px 24px rgb(0 0 0 / 22%);
  }
</style>
