// Views that all need drawing take turns, so that the page answers between them.

/** How long all the views of a page may draw in one frame. */
const BUDGET_MS = 100;
/** Each draw is charged at least this, so that only a frame's first draw finds nothing spent. */
const MIN_CHARGE_MS = 0.01;

let spentMs = 0;

/** Return whether views have drawn for so long that the next one should wait for the next frame. */
export function isFrameBudgetSpent(): boolean {
  return spentMs > BUDGET_MS;
}

/** Run a view's drawing, and count its time against the present frame. */
export function chargeToFrame(draw: () => void): void {
  const startMs = performance.now();
  if (spentMs === 0) {
    // The timer fires once this frame's work is over, and gives the next a fresh budget.
    setTimeout(() => {
      spentMs = 0;
    });
  }
  draw();
  spentMs += Math.max(performance.now() - startMs, MIN_CHARGE_MS);
}
