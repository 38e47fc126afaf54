import assert from "node:assert/strict";
import { test } from "node:test";
import { JobQueue } from "../src/worker/job-queue";

const LARGE = 1e6;
const JOB = {
  name: "adjacentEdges",
  args: [Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0), Uint32Array.of(0, 1, 2)],
};

/** Return a queue whose worker is the test, and a function that runs a round for one job. */
function createQueue() {
  const batches = [];
  const runner = (_jobs, signal) =>
    new Promise((resolve, reject) => batches.push({ resolve, reject, signal }));
  const queue = new JobQueue(runner, () => {});
  const ask = (key, size = LARGE, mayWait = true) => {
    let result;
    const isComplete = queue.round(mayWait, () => {
      result = queue.resultOf(key, size, JOB);
    });
    assert.equal(isComplete, result !== undefined);
    return result;
  };
  return { batches, ask };
}

const letPromisesRun = () => new Promise(setImmediate);

test("only a large job that may wait goes to a worker, and it goes once", async () => {
  const { batches, ask } = createQueue();
  assert.ok(ask("small", 10) && ask("urgent", LARGE, false));
  assert.equal(ask("large") ?? ask("large"), undefined);
  assert.equal(batches.length, 1);
  batches[0].resolve(["from the worker"]);
  await letPromisesRun();
  assert.equal(ask("large"), "from the worker");
});

test("the page does a job whose worker has failed", async () => {
  const { batches, ask } = createQueue();
  ask("large");
  batches[0].reject(new Error("Workers are forbidden."));
  await letPromisesRun();
  assert.equal(ask("large").length, 12);
});

test("meshes that come faster than a worker can follow are still shown", () => {
  const { batches, ask } = createQueue();
  const results = [1, 2, 3, 4, 5].map((frame) => ask(frame));
  assert.ok(results.slice(2).every(Boolean));
  assert.ok(batches.every(({ signal }) => signal.aborted));
});
