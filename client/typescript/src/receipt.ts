import { Unavailable, WaitTimeout } from "./errors.js";
import type { Outcome } from "./generated/schemas.js";

const LONGEST_POLL_SECONDS = 10;
const RECONNECT_SECONDS = 0.1;

/** A handle on a queued write. Keep `id` to get it back in another process, with `House.receipt`. */
export class Receipt {
  readonly #ask: (seconds: number) => Promise<Outcome | null>;
  #outcome: Outcome | null = null;

  constructor(
    readonly id: string,
    ask: (seconds: number) => Promise<Outcome | null>,
  ) {
    this.#ask = ask;
  }

  /** The write's outcome. Once it is here, it is on disk, and every read sees the write. */
  async wait(seconds = 30): Promise<Outcome> {
    const deadline = performance.now() + seconds * 1000;
    const left = () => Math.max(0, deadline - performance.now()) / 1000;
    do {
      try {
        const outcome = await this.#poll(Math.min(left(), LONGEST_POLL_SECONDS));
        if (outcome) return outcome;
      } catch (error) {
        // An outage is an error only if it lasts for all of the wait.
        if (!(error instanceof Unavailable) || left() <= RECONNECT_SECONDS) throw error;
        await new Promise((resolve) => setTimeout(resolve, RECONNECT_SECONDS * 1000));
      }
    } while (left() > 0);
    throw new WaitTimeout(`No outcome after ${seconds} s. The write is still queued or not yet on disk.`);
  }

  /** The outcome, or null while the write is queued. */
  poll(): Promise<Outcome | null> {
    return this.#poll(0);
  }

  async #poll(seconds: number): Promise<Outcome | null> {
    const outcome = this.#outcome ?? (await this.#ask(seconds));
    // A failed write can be replayed under the same receipt, so that outcome is not final.
    if (outcome?.status !== "failed") this.#outcome = outcome;
    return outcome;
  }
}
