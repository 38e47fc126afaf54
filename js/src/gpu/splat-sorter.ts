// Sorts splats from back to front. Many are sorted in a worker, so that the page never waits.

/** Up to this many splats are sorted at once, which takes a few milliseconds. */
const MAX_SORTED_IN_PAGE = 100_000;

/** For each cloud of splats, the row of its model-view matrix that gives the eye's z. */
export type DepthRows = number[][];

/**
 * Return the splats' indices from the farthest to the nearest, counting on from cloud to cloud.
 * The worker runs this function's text, so it may use nothing from outside itself.
 */
export function sortByDepth(clouds: Float32Array[], depthRows: DepthRows): Uint32Array {
  const count = clouds.reduce((sum, positions) => sum + positions.length / 3, 0);
  const depths = new Float32Array(count);
  let next = 0;
  clouds.forEach((positions, cloud) => {
    const [a, b, c, d] = depthRows[cloud];
    for (let i = 0; i < positions.length; i += 3) {
      depths[next++] = a * positions[i] + b * positions[i + 1] + c * positions[i + 2] + d;
    }
  });

  // With these bits flipped, floats sort as integers. Among equals, the first is drawn last.
  const keys = new Uint32Array(depths.buffer);
  let order = new Uint32Array(count);
  let sorted = new Uint32Array(count);
  for (let i = 0; i < count; i++) {
    keys[i] ^= keys[i] >>> 31 ? 0xffffffff : 0x80000000;
    order[i] = count - 1 - i;
  }
  // This is a radix sort, with two digits of 16 bits.
  for (const shift of [0, 16]) {
    const starts = new Uint32Array(0x10001);
    for (let i = 0; i < count; i++) starts[((keys[i] >>> shift) & 0xffff) + 1]++;
    for (let digit = 1; digit < starts.length; digit++) starts[digit] += starts[digit - 1];
    for (let i = 0; i < count; i++)
      sorted[starts[(keys[order[i]] >>> shift) & 0xffff]++] = order[i];
    [order, sorted] = [sorted, order];
  }
  return order;
}

const WORKER_CODE = `
  const sort = ${sortByDepth};
  let clouds;
  onmessage = ({ data }) => {
    clouds = data.clouds ?? clouds;
    const order = sort(clouds, data.depthRows);
    postMessage(order, [order.buffer]);
  };`;

/** Keeps the order of some clouds of splats up to date with the camera. */
export class SplatSorter {
  /** The latest order. It is undefined until the first is known, and may be for an earlier view. */
  order?: Uint32Array;
  private worker?: Worker;
  private hasWorkerFailed = false;
  /** The view that `order` is for, or that the worker is sorting for. */
  private viewKey = "";
  private isWorking = false;

  constructor(
    private readonly clouds: Float32Array[],
    /** This is called when the worker has answered. */
    private readonly onSorted: () => void,
  ) {}

  /** Have the splats sorted for a view. Return whether `order` is for that view already. */
  sortFor(depthRows: DepthRows): boolean {
    // Moving all the clouds along the view axis together changes no order.
    const key = `${depthRows.map(([a, b, c, d]) => [a, b, c, d - depthRows[0][3]])}`;
    if (this.isWorking || key === this.viewKey) return !this.isWorking;
    this.viewKey = key;
    const count = this.clouds.reduce((sum, positions) => sum + positions.length / 3, 0);
    if (count <= MAX_SORTED_IN_PAGE || this.hasWorkerFailed) {
      this.order = sortByDepth(this.clouds, depthRows);
      return true;
    }
    // A copy is sent, since an array may be a small part of a far larger buffer.
    const clouds = this.worker ? undefined : this.clouds.map((positions) => positions.slice());
    this.worker ??= this.startWorker();
    this.worker.postMessage({ clouds, depthRows }, clouds?.map(({ buffer }) => buffer) ?? []);
    this.isWorking = true;
    return false;
  }

  dispose(): void {
    this.worker?.terminate();
  }

  private startWorker(): Worker {
    const url = URL.createObjectURL(new Blob([WORKER_CODE], { type: "text/javascript" }));
    const worker = new Worker(url);
    const finish = () => {
      URL.revokeObjectURL(url);
      this.isWorking = false;
      this.onSorted();
    };
    worker.onmessage = ({ data }) => {
      this.order = data;
      finish();
    };
    // A host's content security policy may forbid workers.
    worker.onerror = () => {
      this.hasWorkerFailed = true;
      this.viewKey = "";
      finish();
    };
    return worker;
  }
}
