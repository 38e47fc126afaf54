// Runs jobs in a worker, and moves their arrays there and back without holding up the page.
import { Matrix4 } from "three";
import { type MeshData, newId } from "../scene/mesh-data";
import {
  arraysIn,
  type Job,
  type JobReply,
  type JobRequest,
  mapArrays,
  type TypedArray,
  transferOptions,
} from "./jobs";
import workerCode from "./main?text";

/** The page gets a turn after this many numbers have been copied. */
const NUMBERS_PER_TURN = 1 << 22;
/** More jobs than this would make a message slow to write and to read. */
const JOBS_PER_MESSAGE = 500;

let workerUrl: string | undefined;

/** Return the results of some jobs. This rejects if the signal aborts, or if the worker fails. */
export async function runInWorker(jobs: Job[], signal: AbortSignal): Promise<unknown[]> {
  workerUrl ??= URL.createObjectURL(new Blob([workerCode], { type: "text/javascript" }));
  const worker = new Worker(workerUrl);
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = (event) => {
      event.preventDefault(); // The caller runs the jobs again, and so gets any error itself.
      reject(event);
    };
    signal.addEventListener("abort", reject);
  });
  try {
    const results = [];
    for (let first = 0; first < jobs.length; first += JOBS_PER_MESSAGE) {
      const reply = exchange(worker, jobs.slice(first, first + JOBS_PER_MESSAGE));
      results.push(...(await Promise.race([reply, failure])));
    }
    return results;
  } finally {
    worker.terminate();
  }
}

/** Send a worker some jobs with copies of their arrays, and return its results. */
async function exchange(worker: Worker, jobs: Job[]): Promise<unknown[]> {
  const originals = arraysIn(jobs);
  const copies = await copyInTurns(originals);
  const request: JobRequest = { jobs: replaceArrays(jobs, originals, copies), inputs: copies };
  worker.postMessage(request, transferOptions(request));
  const { results, inputs } = await new Promise<JobReply>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
  });
  return replaceArrays(results, inputs, originals).map(adoptIfMesh);
}

/** Return a copy of each array. `postMessage` would copy them all at once, and their buffers whole. */
async function copyInTurns(arrays: TypedArray[]): Promise<TypedArray[]> {
  const copies = [];
  let copiedThisTurn = 0;
  for (const array of arrays) {
    const copy = new (array.constructor as new (length: number) => TypedArray)(array.length);
    for (let start = 0; start < array.length; start += NUMBERS_PER_TURN) {
      const part = array.subarray(start, start + NUMBERS_PER_TURN);
      copy.set(part, start);
      copiedThisTurn += part.length;
      if (copiedThisTurn < NUMBERS_PER_TURN) continue;
      await new Promise((resolve) => setTimeout(resolve));
      copiedThisTurn = 0;
    }
    copies.push(copy);
  }
  return copies;
}

function replaceArrays<T>(value: T, oldArrays: TypedArray[], newArrays: TypedArray[]): T {
  const replacements = new Map(oldArrays.map((array, i) => [array, newArrays[i]]));
  return mapArrays(value, (array) => replacements.get(array) ?? array);
}

/** Give a mesh from a worker one of the page's ids, and make its matrix a Matrix4 again. */
function adoptIfMesh(result: unknown): unknown {
  const mesh = result as MeshData;
  if (mesh.id === undefined) return result;
  const originMatrix = mesh.originMatrix && new Matrix4().fromArray(mesh.originMatrix.elements);
  return { ...mesh, id: newId(), originMatrix };
}
