<!-- @component TRD-1, TRD-2: a convoy's escort, way and hour. -->
<script lang="ts">
  import type { Command, ConvoyWhen, ForceView } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { portName } from '../../chart/places.ts';
  import { capital, particulars } from '../../words.ts';
  import { convoyEscortsFor } from '../sending.ts';
  import { sailingOf, WHENS } from './wording.ts';

  type Terms = Omit<Command & { kind: 'order convoy' }, 'kind' | 'forceId'>;

  const { force }: { force: ForceView } = $props();

  const IN_COMPANY_NM = 5;
  const NONE = 'none';
  const AT_SEA: Partial<Record<ConvoyWhen, string>> = { routine: 'Stand on', hold: 'Heave to' };

  const sitting = getSitting();
  const { view } = $derived(sitting.desk);
  const calling = $derived(force.calling?.kind === 'trade' ? force.calling : null);
  const sailing = $derived(sailingOf(view, force));
  const trade = $derived(view.commerce?.trades.find(({ id }) => id === calling?.tradeId));
  const ways = $derived(trade?.stages[calling?.stage ?? 0]?.ways ?? []);
  const way = $derived(ways.find(({ id }) => id === calling?.wayId));
  const escorts = $derived(view.forces.filter(({ id }) => sailing?.escortIds.includes(id)));
  const others = $derived(convoyEscortsFor(view, force).filter((each) => !escorts.includes(each)));
  const whens = $derived(force.port === null ? AT_SEA : WHENS);
  const disabled = $derived(!sitting.free || force.inAction);

  function order(terms: Terms): void {
    void sitting.order({ kind: 'order convoy', forceId: force.id, ...terms });
  }

  function chooseEscort(escortId: string): void {
    order(escortId === NONE ? { escorted: false } : { escortId });
  }

  function makeStanding(): void {
    if (!calling) return;
    const { wayId, when, escorted, singly } = calling;
    const isLasting = force.port !== null && when !== 'hold' && when !== 'now';
    const manner = force.port !== null && singly !== null && { singly };
    order({ wayId, escorted, ...(isLasting && { when }), ...manner, always: true });
  }

  /** The convoy will wait for one that is still far off, so the player is told where she is. */
  function nameOf(escort: ForceView): string {
    const { position } = escort;
    const nm = Math.round(Math.hypot(position.x - force.position.x, position.y - force.position.y));
    return particulars(escort.name, nm > IN_COMPANY_NM && `${nm} nm off`);
  }

  function describe({ name, strength, port, square, operation }: ForceView): string {
    const place = port === null ? square : portName(view, port);
    return particulars(
      name,
      `strength ${Math.round(strength)}`,
      place,
      operation !== null && 'on an operation',
    );
  }
</script>

{#if calling && trade}
  <div class="orders" role="group" aria-label="Orders for {force.name}">
    <label>
      <span class="aside">Escort</span>
      <select class="field" {disabled} bind:value={() => escorts[0]?.id ?? NONE, chooseEscort}>
        {#if escorts[0]}
          <option value={escorts[0].id}>{escorts.map(nameOf).join(', ')}</option>
        {/if}
        <option value={NONE}>
          {calling.escorted && escorts.length === 0 ? 'None is at hand' : 'None'}
        </option>
        {#each others as other (other.id)}<option value={other.id}>{describe(other)}</option>{/each}
      </select>
    </label>
    <label>
      <span class="aside">Way</span>
      <select
        class="field"
        {disabled}
        bind:value={() => calling.wayId, (wayId) => order({ wayId })}
      >
        {#each ways as { id, name, nm } (id)}
          <option value={id}>{capital(name)} · {nm} nm</option>
        {/each}
      </select>
    </label>
    <label>
      <span class="aside">{force.port === null ? 'Now' : 'Weigh'}</span>
      <select
        class="field"
        {disabled}
        bind:value={
          () => (calling.when in whens ? calling.when : 'routine'), (when) => order({ when })
        }
      >
        {#each Object.entries(whens) as [each, label] (each)}<option value={each}>
            {label}
          </option>{/each}
      </select>
    </label>
    {#if trade.grain && force.port !== null && force.ships.length > 1}
      <label>
        <span class="aside">Sail</span>
        <select
          class="field"
          {disabled}
          bind:value={() => calling.singly ?? escorts.length === 0, (singly) => order({ singly })}
        >
          <option value={false}>In convoy</option>
          <option value={true}>Singly, by different ways</option>
        </select>
      </label>
    {/if}
    <p class="aside note">
      {way?.note}
      {#if !calling.straggler}
        <button class="link" {disabled} onclick={makeStanding}>Always do this</button>
      {/if}
    </p>
  </div>
{/if}

<style>
  .orders {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 290px), 1fr));
    gap: 4px 14px;
  }

  label {
    display: grid;
    grid-template-columns: 40px minmax(0, 1fr);
    align-items: center;
    gap: 4px;
  }

  select {
    min-width: 0;
    padding: 3px 6px;
    font-size: 12px;
    text-overflow: ellipsis;
  }

  .note {
    grid-column: 1 / -1;
  }
</style>
