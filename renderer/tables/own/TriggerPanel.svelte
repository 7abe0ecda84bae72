<!-- @component OWN-1: when Dogger is to roll a table unasked. -->
<script lang="ts">
  import type { Circumstance, Trigger } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { newTrigger, squaresIn } from './edits.ts';
  import type { Pen } from './pen.ts';
  import { CIRCUMSTANCES, hourInWords } from './wording.ts';

  const { trigger, pen }: { trigger: Trigger | undefined; pen: Pen } = $props();

  type Hung = Partial<Omit<Trigger & { kind: 'square' }, 'kind'> & { hour: number }>;

  const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
  const CHOSEN = 'chosen';

  const sitting = getSitting();
  const forces = $derived([
    ...sitting.desk.view.forces,
    ...(sitting.desk.opposite?.view.forces ?? []),
  ]);

  function change(changes: (before: Hung) => Hung): Promise<boolean> {
    return pen.edit((table) => ({
      ...table,
      trigger: table.trigger && { ...table.trigger, ...changes(table.trigger) },
    }));
  }

  function hang(kind: string): Promise<boolean> {
    return pen.edit((table) => ({
      ...table,
      trigger: newTrigger(kind, table.trigger?.stops ?? false),
    }));
  }

  function narrow(name: 'squares' | 'forces', choice: string): Promise<boolean> {
    return change(() => ({ [name]: choice === CHOSEN ? [] : choice }));
  }

  function toggle(forceId: string, on: boolean): Promise<boolean> {
    return change(({ forces: before }) => {
      const others = Array.isArray(before) ? before.filter((id) => id !== forceId) : [];
      return { forces: on ? [...others, forceId] : others };
    });
  }

  function modify(field: HTMLInputElement, circumstance: Circumstance): Promise<void> {
    return pen.settle(
      field,
      (typed) =>
        change(({ modifiers }) => ({
          modifiers: { ...modifiers, [circumstance]: Math.round(Number(typed)) },
        })),
      () => String(trigger && trigger.kind !== 'day' ? (trigger.modifiers[circumstance] ?? 0) : 0),
    );
  }
</script>

<section class="card stack" aria-label="Have Dogger roll it">
  <h3 class="heading">Have Dogger roll it</h3>
  <div class="row choices">
    <label class="labelled">
      When
      <select
        class="field"
        value={trigger?.kind ?? ''}
        onchange={({ currentTarget }) => hang(currentTarget.value)}
      >
        <option value="">Never: only by hand</option>
        <option value="square">On entering a square</option>
        <option value="day">Each day</option>
        <option value="battle">After a battle</option>
      </select>
    </label>
    {#if trigger?.kind === 'day'}
      <label class="labelled">
        At
        <select
          class="field"
          value={trigger.hour}
          onchange={({ currentTarget: { value } }) => change(() => ({ hour: Number(value) }))}
        >
          {#each HOURS as hour (hour)}<option value={hour}>{hourInWords(hour)}</option>{/each}
        </select>
      </label>
    {:else if trigger}
      <label class="labelled">
        Which forces
        <select
          class="field"
          value={Array.isArray(trigger.forces) ? CHOSEN : trigger.forces}
          onchange={({ currentTarget }) => narrow('forces', currentTarget.value)}
        >
          <option value="any">Any of yours</option>
          <option value="on operations">Those on operations</option>
          <option value={CHOSEN}>Those that you choose</option>
        </select>
      </label>
    {/if}
    {#if trigger?.kind === 'square'}
      <label class="labelled">
        Which squares
        <select
          class="field"
          value={Array.isArray(trigger.squares) ? CHOSEN : trigger.squares}
          onchange={({ currentTarget }) => narrow('squares', currentTarget.value)}
        >
          <option value="any">Any square</option>
          <option value="coastal">Coastal squares</option>
          <option value="open">The open sea</option>
          <option value={CHOSEN}>Those that you name</option>
        </select>
      </label>
      {#if Array.isArray(trigger.squares)}
        <label class="labelled named">
          Their names
          <input
            class="field"
            placeholder="E8, F7"
            value={trigger.squares.join(', ')}
            onchange={({ currentTarget: { value } }) =>
              change(() => ({ squares: squaresIn(value, sitting.drawing.squares) }))}
          />
        </label>
      {/if}
    {/if}
  </div>
  {#if trigger && trigger.kind !== 'day'}
    {const chosen = $derived(trigger.forces)}
    {#if Array.isArray(chosen)}
      <fieldset>
        <legend>Forces</legend>
        <div class="forces">
          {#each forces as { id, name } (id)}
            <label>
              <input
                type="checkbox"
                checked={chosen.includes(id)}
                onchange={({ currentTarget }) => toggle(id, currentTarget.checked)}
              />
              {name}
            </label>
          {/each}
        </div>
      </fieldset>
    {/if}
    <fieldset>
      <legend>Add to the dice for</legend>
      <div class="row modifiers">
        {#each CIRCUMSTANCES[trigger.kind] as [circumstance, name] (circumstance)}
          <label class="row">
            {name}
            <input
              class="field"
              type="number"
              min="-100"
              max="100"
              value={trigger.modifiers[circumstance] ?? 0}
              onchange={({ currentTarget }) => modify(currentTarget, circumstance)}
            />
          </label>
        {/each}
      </div>
    </fieldset>
  {/if}
  {#if trigger}
    <label>
      <input
        type="checkbox"
        checked={trigger.stops}
        onchange={({ currentTarget: { checked } }) => change(() => ({ stops: checked }))}
      />
      Stop the clock when something comes up
    </label>
    <p class="aside">
      A row that is empty, or says “Nothing”, is folded into the quiet watches and never stops the
      clock.
    </p>
  {/if}
</section>

<style>
  .choices {
    gap: 8px;
  }

  .named {
    flex: 1;
  }

  .forces {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
    gap: 4px;
  }

  .modifiers {
    gap: 6px 18px;
  }

  .modifiers input {
    width: 58px;
  }
</style>
