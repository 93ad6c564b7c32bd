/**
 * Scores numbered places, such as files, chunks or lines. A place gets the sum, over the concepts, of the best that
 * each offers it, so saying one thing in five ways is worth less than saying five things. A query makes hundreds of
 * thousands of offers, which is why this is typed arrays and is reused.
 */
export class Tally {
  #totals = new Float64Array(0);
  #best = new Float64Array(0);
  #bestRound = new Int32Array(0);
  #round = 0;
  #places: number[] = [];

  /** Starts again, for places from 0 to `last`. */
  reset(last: number): void {
    for (const place of this.#places) this.#totals[place] = this.#bestRound[place] = 0;
    this.#places = [];
    this.#round = 0;
    if (last < this.#totals.length) return;
    this.#totals = new Float64Array(2 * last + 1);
    this.#best = new Float64Array(2 * last + 1);
    this.#bestRound = new Int32Array(2 * last + 1);
  }

  /** Call this before the offers of each concept. */
  nextConcept(): void {
    this.#round++;
  }

  offer(place: number, value: number): void {
    const round = this.#bestRound[place];
    const gain = value - (round === this.#round ? (this.#best[place] ?? 0) : 0);
    if (gain <= 0) return;
    if (round === 0) this.#places.push(place);
    this.#bestRound[place] = this.#round;
    this.#best[place] = value;
    this.#totals[place] = (this.#totals[place] ?? 0) + gain;
  }

  highest(): number {
    let highest = 0;
    for (const place of this.#places) highest = Math.max(highest, this.#totals[place] ?? 0);
    return highest;
  }

  /** The places that reach `least`, with their scores. */
  scores(least = 0): Map<number, number> {
    const scores = new Map<number, number>();
    for (const place of this.#places) {
      const total = this.#totals[place] ?? 0;
      if (total >= least) scores.set(place, total);
    }
    return scores;
  }
}
