import { untrack } from 'svelte';
import type { MethodName } from '../../electron/api/types.ts';
import { readAddress } from '../address.ts';
import { BUG, Failure, faultOf, messageOf, overhear } from '../client.ts';
import { ADVICE } from './advice.ts';
import { Pigeonhole } from './storage.ts';

const MOST_INCIDENTS = 20;
const MOST_REQUESTS = 30;

/** A campaign's file cannot be used just now. */
export interface Trouble {
  campaignId: string;
  fault: Failure['fault'];
  message: string;
}

export interface Bug {
  message: string;
  /** The position itself cannot be shown, so the way on is to take back a step. */
  stuck: boolean;
}

export interface PageIncident {
  at: string;
  screen: string;
  trace: string;
}

/** The campaign that is on the screen. */
export interface Seat {
  readonly id: string;
  refresh(): Promise<unknown>;
  tell(text: string): void;
}

/** Whether a card tells of this, so that no notice need. */
export function isOnACard(error: unknown): boolean {
  const fault = faultOf(error);
  return fault in ADVICE || fault === 'unshown' || messageOf(error) === BUG;
}

/** The query may hold the name of a player's document, and is left out. */
export function screenNow(): string {
  return location.hash.split('?')[0] || '#/';
}

/** All that has gone wrong, anywhere on the page or in the host. */
class Mishaps {
  trouble = $state.raw<Trouble | null>(null);
  bug = $state.raw<Bug | null>(null);
  /** The screen could not be drawn, and says so itself. */
  wrecked = $state(false);
  reporting = $state(false);
  seat = $state.raw<Seat | null>(null);
  /** Each rise makes the screen afresh. */
  screens = $state(0);
  incidents: PageIncident[] = [];
  /** The latest requests, by name alone. */
  requests: string[] = [];
  /** A campaign that was written to while its screen was still being opened. */
  #mendedUnseen: string | null = null;
  /** For the screen of a campaign that has been followed to another file. */
  #greeting: { id: string; text: string } | null = null;

  /** It gives the way to stop. */
  listen(): () => void {
    return overhear({
      answered: (name, input, failure) => this.#hear(name, input, failure),
      hostFault: () => (this.bug ??= { message: BUG, stuck: false }),
      pageFault: (error) => this.record(error),
    });
  }

  /** It gives the way to leave. */
  seated(seat: Seat): () => void {
    this.seat = seat;
    this.trouble = null;
    if (this.#mendedUnseen === seat.id) untrack(() => void seat.refresh());
    this.#mendedUnseen = null;
    if (this.#greeting?.id === seat.id) seat.tell(this.#greeting.text);
    this.#greeting = null;
    return () => {
      if (this.seat === seat) this.seat = null;
    };
  }

  /** For a fault of the page's own. */
  record(error: unknown): void {
    const trace = error instanceof Error ? (error.stack ?? error.message) : String(error);
    const others = this.incidents.filter((each) => each.trace !== trace);
    const incident = { at: new Date().toISOString(), screen: screenNow(), trace };
    this.incidents = [...others.slice(1 - MOST_INCIDENTS), incident];
    this.bug ??= { message: BUG, stuck: false };
  }

  /** A refusal that nothing was waiting for is no fault, but the player must still hear it. */
  recordRejection(reason: unknown): void {
    if (!(reason instanceof Failure)) this.record(reason);
    else if (!isOnACard(reason)) this.bug ??= { message: reason.message, stuck: false };
  }

  /** The file can be used again, and may no longer hold what the screen shows. */
  async mended(campaignId: string): Promise<void> {
    this.cleared(campaignId);
    if (this.seat?.id === campaignId) await this.seat.refresh();
    else this.#mendedUnseen = campaignId;
  }

  /** The address must name the file that is played, or a reload or a restore would find the other. */
  follow(from: string, to: string, text: string): void {
    Pigeonhole.moveForms(from, to);
    this.#greeting = { id: to, text };
    this.cleared(from);
    location.replace(location.hash.replace(from, to));
  }

  cleared(campaignId: string): void {
    if (this.trouble?.campaignId === campaignId) this.trouble = null;
  }

  redraw(): void {
    [this.trouble, this.bug, this.wrecked] = [null, null, false];
    this.screens++;
  }

  #hear(name: MethodName, input: object, failure: Failure | null): void {
    const request = failure ? `${name}: ${failure.fault}` : name;
    if (this.requests.at(-1) !== request) {
      this.requests = [...this.requests.slice(1 - MOST_REQUESTS), request];
    }
    if (!failure) return;
    const { fault, message } = failure;
    const campaignId = 'id' in input && typeof input.id === 'string' ? input.id : null;
    const isOpening = !this.seat && campaignId === readAddress(location.hash)?.id;
    if (isOpening && (fault === 'unshown' || fault === 'bug')) this.wrecked = true;
    else if (fault === 'unshown') this.bug = { message, stuck: true };
    else if (fault === 'bug') this.bug ??= { message, stuck: false };
    else if (fault in ADVICE && campaignId !== null) {
      const isKnown = this.trouble?.campaignId === campaignId && this.trouble.fault === fault;
      if (!isKnown) this.trouble = { campaignId, fault, message };
    }
  }
}

export const mishaps = new Mishaps();
