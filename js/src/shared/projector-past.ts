/** What a projector has shown, for stepping back through. Moments are snapshots' numbers. */

export const MOST_STEPS = 100;

export class Past<Item> {
  private items: [moment: number, item: Item][] = [];

  /** There is room to spare, since not all that is shown makes a step. */
  add(moment: number, item: Item): void {
    this.items = [...this.items.slice(-2 * MOST_STEPS), [moment, item]];
  }

  /** What was on show at a moment, or failing that, the earliest thing remembered. */
  at(moment: number): Item | undefined {
    return (this.items.findLast(([then]) => then <= moment) ?? this.items[0])?.[1];
  }

  forget(): void {
    this.items = [];
  }
}
