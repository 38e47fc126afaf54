// Decides which jobs the page does at once, and which it leaves to a worker and waits for.
import { type Job, type JobName, type JobResult, runJob } from "./jobs";

/** In one round, the page itself works on this many vertices and primitives at most. */
const MAX_SIZE_IN_PAGE = 300_000;
/** Once meshes have outpaced a worker, none is used until they have stayed for this long. */
const CALM_MS = 2000;

/** Returns the results of some jobs. It rejects if it cannot, or if the signal aborts. */
export type JobRunner = (jobs: Job[], signal: AbortSignal) => Promise<unknown[]>;

interface WaitingJob {
  job: Job;
  /** This ends the worker that has the job, and has all the others of its round. */
  batch?: AbortController;
  /** The result, once there is one. It is null if the worker has failed. */
  result?: unknown;
}

/**
 * Jobs by key. A caller asks for all that it needs in one round, and repeats the round when it is
 * told to, until nothing is left to wait for.
 */
export class JobQueue {
  private waiting = new Map<unknown, WaitingJob>();
  /** The waiting jobs that this round has asked for. */
  private wanted = new Map<unknown, WaitingJob>();
  private sizeInPage = 0;
  private mayWait = false;
  private lastOutpacedAtMs = -Infinity;

  constructor(
    /** With none, every job is done at once. */
    private readonly runner?: JobRunner,
    /** This is called when the round should be repeated. */
    private readonly onDone?: () => void,
  ) {}

  get isWaiting(): boolean {
    return this.waiting.size > 0;
  }

  /** Run `askForJobs`, and return whether it got every result. `mayWait` allows new workers. */
  round(mayWait: boolean, askForJobs: () => void): boolean {
    this.sizeInPage = 0;
    this.mayWait = mayWait && this.runner !== undefined;
    askForJobs();
    this.mayWait = false;

    const abandoned = [...this.waiting.values()];
    [this.waiting, this.wanted] = [this.wanted, new Map()];
    // If meshes change faster than a worker can follow, waiting would never show any of them.
    if (abandoned.length) this.lastOutpacedAtMs = performance.now();
    const batchesInUse = new Set([...this.waiting.values()].map(({ batch }) => batch));
    for (const { batch } of abandoned) {
      if (!batchesInUse.has(batch)) batch?.abort();
    }
    const newJobs = [...this.waiting.values()].filter(({ batch }) => !batch);
    if (newJobs.length) this.startBatch(newJobs);
    return !this.isWaiting;
  }

  /** Return a job's result, or undefined if a later round will. `size` is about its work. */
  resultOf<Name extends JobName>(
    key: unknown,
    size: number,
    job: Job<Name>,
  ): JobResult<Name> | undefined {
    const earlier = this.wanted.get(key) ?? this.waiting.get(key);
    this.waiting.delete(key);
    if (earlier?.result !== undefined) return (earlier.result as JobResult<Name>) ?? runJob(job);

    const fitsInPage = this.sizeInPage + size <= MAX_SIZE_IN_PAGE;
    const isOutpaced = performance.now() < this.lastOutpacedAtMs + CALM_MS;
    if (earlier || (this.mayWait && !fitsInPage && !isOutpaced)) {
      this.wanted.set(key, earlier ?? { job });
      return undefined;
    }
    const result = runJob(job);
    this.sizeInPage += size;
    if (isOutpaced && !fitsInPage) this.lastOutpacedAtMs = performance.now();
    return result;
  }

  dispose(): void {
    for (const { batch } of this.waiting.values()) batch?.abort();
    this.waiting.clear();
  }

  private async startBatch(waitingJobs: WaitingJob[]): Promise<void> {
    const batch = new AbortController();
    for (const waitingJob of waitingJobs) waitingJob.batch = batch;
    const jobs = waitingJobs.map(({ job }) => job);
    // A host's content security policy may forbid workers. The next round then does the jobs.
    const results = await this.runner?.(jobs, batch.signal).catch(() => undefined);
    if (batch.signal.aborted) return;
    waitingJobs.forEach((waitingJob, i) => {
      waitingJob.result = results?.[i] ?? null;
    });
    this.onDone?.();
  }
}
