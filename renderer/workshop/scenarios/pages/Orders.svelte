<!-- @component A force's opening orders. -->
<script lang="ts">
  import type { Plan, ScenarioForce } from '../../../../electron/api/types.ts';
  import { getEditor } from '../editor.svelte.ts';
  import Choice from '../fields/Choice.svelte';
  import Figure from '../fields/Figure.svelte';
  import Line from '../fields/Line.svelte';
  import Tick from '../fields/Tick.svelte';
  import Words from '../fields/Words.svelte';
  import { PLAN_NAMES } from '../wording.ts';
  import PlanSheet from './PlanSheet.svelte';

  const USUAL_BREAK_OFF_PCT = 40;

  const { force }: { force: ScenarioForce } = $props();

  const editor = getEditor();
  const { operation, plans, escorts } = $derived(force);
  const charges = $derived(
    editor.side.forces.filter((other) => other !== force && other.escorts === null),
  );
  const options = $derived([
    ['wait', 'Wait for orders'] as const,
    ...Object.entries(PLAN_NAMES),
    ...charges.map(({ id, name }) => [`escort ${id}`, `Escort ${name}`] as const),
  ]);

  function order(choice: string): void {
    const escorted = charges.find(({ id }) => choice === `escort ${id}`);
    const [first, ...others] = plans;
    const plan = { kind: choice as Plan['kind'], waypoints: first?.waypoints ?? [] };
    editor.set(force, {
      escorts: escorted?.id ?? null,
      plans: choice in PLAN_NAMES ? [plan, ...others] : [],
    });
  }

  function name(on: boolean): void {
    const commander = editor.side.commanders[0] ?? '';
    const terms = {
      name: '',
      commander,
      orders: '',
      aim: '',
      breakOffLossPct: USUAL_BREAK_OFF_PCT,
    };
    editor.set(force, { operation: on ? terms : null });
  }
</script>

<Choice
  label="Opening orders"
  value={escorts === null ? (plans[0]?.kind ?? 'wait') : `escort ${escorts}`}
  {options}
  onset={order}
/>
{#if escorts === null && plans[0]}
  {const { kind } = $derived(plans[0])}
  {#each plans as plan, index (index)}<PlanSheet {force} {plan} {index} />{/each}
  <p class="aside">
    <button
      class="link"
      onclick={() => editor.alter(plans, (copy) => copy.push({ kind, waypoints: [] }))}
    >
      Add another plan.
    </button>
    You start with the first, and the program draws one in secret.
  </p>
{/if}
<Tick on={operation !== null} onset={name}>On a named operation, with written orders</Tick>
{#if operation}
  <Line>
    <Words label="Operation" of={operation} field="name" />
    <Words label="Commander" of={operation} field="commander" />
    <Figure
      label="Break off at % lost"
      value={operation.breakOffLossPct}
      limit="breakOffLossPct"
      onset={(breakOffLossPct) => editor.set(operation, { breakOffLossPct })}
    />
  </Line>
  <Words label="Written orders" of={operation} field="orders" rows={2} />
  <Words label="Aim" of={operation} field="aim" />
{/if}
