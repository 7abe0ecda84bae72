<script lang="ts">
  import type { Plan, Point, ScenarioForce } from '../../../../electron/api/types.ts';
  import { getEditor } from '../editor.svelte.ts';
  import Choice from '../fields/Choice.svelte';
  import Line from '../fields/Line.svelte';
  import PlaceBox from '../fields/PlaceBox.svelte';
  import PortChoice from '../fields/PortChoice.svelte';
  import Remove from '../fields/Remove.svelte';
  import { PLAN_NAMES } from '../wording.ts';

  const { force, plan, index }: { force: ScenarioForce; plan: Plan; index: number } = $props();

  const KINDS = Object.entries(PLAN_NAMES) as [Plan['kind'], string][];

  const editor = getEditor();
  const havens = $derived(
    editor.chart.ports.filter((port) => editor.holderOf(port) !== editor.enemy),
  );
  const what = $derived(index === 0 ? 'the waypoints' : `the waypoints of plan ${index + 1}`);

  function add(position: Point, portId: string | null): void {
    const endsInPort = portId !== null && (plan.kind === 'sail' || plan.kind === 'bombard');
    if (endsInPort) editor.set(plan, { port: portId });
    else editor.alter(plan.waypoints, (waypoints) => waypoints.push(position));
  }
</script>

<div class="stack plan">
  {#if index > 0 || plan.kind === 'bombard' || plan.kind === 'sail'}
    <Line>
      {#if index > 0}
        <Choice
          label="Or, as plan {index + 1}"
          value={plan.kind}
          options={KINDS}
          onset={(kind) => editor.set(plan, { kind, port: undefined })}
        />
      {/if}
      {#if plan.kind === 'bombard'}
        <PortChoice
          label="Fire on"
          port={plan.port}
          side={editor.enemy}
          onset={(port) => editor.set(plan, { port })}
        />
      {:else if plan.kind === 'sail'}
        <Choice
          label="Ending"
          value={plan.port ?? ''}
          options={[
            ['', 'At the last waypoint'],
            ...havens.map(({ id, name }) => [id, `In port at ${name}`] as const),
          ]}
          onset={(port) => editor.set(plan, { port: port || undefined })}
        />
      {/if}
      {#snippet end()}
        {#if index > 0}<Remove
            what="plan {index + 1}"
            onclick={() => editor.remove(force.plans, plan)}
          />{/if}
      {/snippet}
    </Line>
  {/if}
  <div class="row">
    {#each plan.waypoints as waypoint, place (place)}
      <span class="waypoint">
        {editor.squareAt(waypoint)}
        <Remove
          what="waypoint {place + 1}"
          onclick={() => editor.remove(plan.waypoints, waypoint)}
        />
      </span>
    {/each}
    <PlaceBox label="Add waypoints" {what} repeats onplace={add} />
  </div>
</div>

<style>
  .plan {
    gap: 6px;
    padding-left: 10px;
    border-left: 2px solid var(--line);
  }

  .waypoint {
    display: inline-flex;
    align-items: center;
    padding-left: 8px;
    border-radius: 6px;
    background: var(--well);
  }
</style>
