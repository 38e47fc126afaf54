// The work on a mesh's arrays that may take long. The page and its workers both run this code.
import { adjacentEdges } from "../scene/adjacency";
import { applyColoring } from "../scene/coloring";
import { applyStyle, faceEdges } from "../scene/draw-styles";
import { simplify } from "../scene/simplify";
import { creaseEdges, isolines, silhouetteCandidates } from "../scene/surface-lines";

/** None of these changes its arguments, and all take and return only what a message can hold. */
const FUNCTIONS = {
  adjacentEdges,
  applyColoring,
  applyStyle,
  creaseEdges,
  faceEdges,
  isolines,
  silhouetteCandidates,
  simplify,
};
/** A smaller array is copied with its message, which is quicker than handing it over. */
const MIN_TRANSFERRED_BYTES = 1 << 16;

export type JobName = keyof typeof FUNCTIONS;
export type JobResult<Name extends JobName> = ReturnType<(typeof FUNCTIONS)[Name]>;
export type TypedArray = Float32Array | Uint32Array | Int32Array;

/** A call of one of the functions. */
export interface Job<Name extends JobName = JobName> {
  name: Name;
  args: Parameters<(typeof FUNCTIONS)[Name]>;
}

/** What a worker is sent. `inputs` lists the arrays in the jobs' arguments. */
export interface JobRequest {
  jobs: Job[];
  inputs: TypedArray[];
}

/** What a worker answers. It returns the `inputs`, so that the page can tell them in the results. */
export interface JobReply {
  results: unknown[];
  inputs: TypedArray[];
}

export function runJob<Name extends JobName>({ name, args }: Job<Name>): JobResult<Name> {
  return (FUNCTIONS[name] as (...args: unknown[]) => JobResult<Name>)(...args);
}

/** Return a copy of some lists and objects, in which each typed array has been replaced. */
export function mapArrays<T>(value: T, replace: (array: TypedArray) => TypedArray): T {
  if (ArrayBuffer.isView(value)) return replace(value as unknown as TypedArray) as T;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((element) => mapArrays(element, replace)) as T;
  const entries = Object.entries(value).map(([key, field]) => [key, mapArrays(field, replace)]);
  return Object.fromEntries(entries);
}

/** Return each of the typed arrays in some lists and objects once. */
export function arraysIn(value: unknown): TypedArray[] {
  const arrays = new Set<TypedArray>();
  mapArrays(value, (array) => {
    arrays.add(array);
    return array;
  });
  return [...arrays];
}

/** Return the options with which `postMessage` hands a message's large arrays over. */
export function transferOptions(message: JobRequest | JobReply): StructuredSerializeOptions {
  const largeArrays = arraysIn(message).filter(
    (array) => array.byteLength >= MIN_TRANSFERRED_BYTES,
  );
  return { transfer: [...new Set(largeArrays.map(({ buffer }) => buffer))] };
}
