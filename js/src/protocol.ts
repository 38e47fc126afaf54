// What the kernel and a view say to each other. vwnotebook/view/wire/ writes the other side.
import type { TextureRow, TONE_MAPPINGS } from "./generated/records";

export type Vec3 = [number, number, number];
export type Vec4 = [number, number, number, number];

export interface Pose {
  eye: Vec3;
  target: Vec3;
  up: Vec3;
  fovy: number;
}

/** Which view made a change, and that change's serial number. */
export interface Origin {
  view: string;
  serial: number;
}

export interface CameraState {
  id: number;
  pose: Pose;
  home: Pose;
  /** The last drag that the kernel took, and whether the pose is still what that made it. */
  origin: Origin | null;
  isFromDrag: boolean;
  /** The world matrix of the camera's parent, by columns. */
  parent: number[];
  /** The row of that parent's placement, if animations may move it; or -1. */
  carrier: number;
  near: number | null;
  far: number | null;
  viewport: Vec4;
  orthographic: boolean;
  widen: boolean;
  /** In an exported page, the width over height of the view that it was made from. */
  pageAspect?: number;
}

export interface ClockState {
  epoch: number;
  /** Null leaves a browser's own. */
  time: number | null;
  paused: boolean;
  speed: number;
  /** The last time that the kernel gave, which a browser that missed that epoch still takes. */
  lastSet?: { epoch: number; time: number };
  /** The report from a timeline that brought this state about. */
  answers?: ReportId | null;
}

/** The author tells one browser's view from another's, and the serial counts its reports. */
export interface ReportId {
  author: number;
  serial: number;
}

export interface Playhead {
  id: number;
  /** Rises when the kernel sets the time. */
  serial: number;
  name: string;
  time: number;
  playing: boolean;
  loop: boolean;
  speed: number;
  duration: number;
  /** Changes whenever the kernel poses its scene by this clip. */
  pose: number;
  /** Whether the view's time gives its own. One that waits for a click has its own start. */
  isOnClock: boolean;
  /** In a page, whose tables are at rest: where it had posed the scene, and how lately. */
  start?: { time: number; order: number };
}

/** Its times, then its keys, are at `start` among its clip's numbers. */
export interface Channel {
  start: number;
  keys: number;
  width: number;
  /** What is added to each key. */
  base: number[] | null;
  interpolation: "step" | "linear" | "cubic";
  table: string;
  row: number;
  /** A part of a transform, "weights", "pose", an attribute, or some columns of the row. */
  part: string | number[];
}

export interface Clip {
  id: number;
  /** A row of the resources. */
  numbers: number;
  channels: Channel[];
  /** Rows of the nodes. */
  triggers: number[];
}

/** `joints` are rows of the nodes, and the other numbers are rows of the resources. */
export interface Rig {
  morphs: number | null;
  morphNormals: number | null;
  weights: number[];
  joints: number[];
  /** The joints' matrices, if the view does not have them all. */
  fixed: number[] | null;
  indices?: number;
  shares?: number;
  binds?: number;
}

export type ClipReport = Record<
  number,
  Pick<Playhead, "serial" | "time" | "playing"> & {
    switched: boolean;
    chosen: boolean;
    moved: boolean;
    selected: boolean;
  }
>;

export interface Pixel {
  x: number;
  y: number;
  size: [number, number];
  epoch: number;
  time: number;
  clips: ClipReport;
}

export interface Lighting {
  /** The rows of each light, of its placement (-1 for the headlight) and of what it lights. */
  activeLights: [light: number, placement: number, scope: number, shadows: boolean][];
  ambient: Vec4;
  background: Vec4;
  localViewer: boolean;
  clipPlanes: Vec4[];
  /** A row of the resources, or -1. */
  panorama: number;
  /** Its row, and the widths of the levels in that. */
  environment: { texels: number; widths: number[] } | null;
  /** From the world's directions to those of these two, by columns. */
  toSky: number[];
  /** A factor of the headlight, on physical materials. */
  headlightScale: number;
  fog: { distance: number; color: Vec4; falloff: string } | null;
  exposure: number;
  toneMapping: (typeof TONE_MAPPINGS)[number];
}

export interface ShaderState {
  id: number;
  /** Of its code, which is the last that was good. */
  serial: number;
  fragment: string;
  vertex?: string;
  /** How many it reads from its shape's `_data`. */
  attributes: number;
  animated: boolean;
  /** Whether its vertex shader is the user's, and may assign `gl_Position`. */
  movesVertices: boolean;
  errors: string[];
  uniforms: Record<string, Uniform>;
}

/** An `image` or a `table` is a row of the resources. */
export type Uniform =
  | null
  | number
  | number[]
  | ({ image: number } & Pick<TextureRow, "wrapU" | "wrapV" | "nearest">)
  | { table: number; size: [number, number] }
  | { fields: { [name: string]: Uniform } }
  | { elements: Uniform[] };

export type ShaderRows = (ShaderState | null)[];

export interface Colorbar {
  title: string;
  /** Each is a share of the way up, and a label. */
  ticks: [number, string][];
  /** A row of the resources. */
  colormap: number;
}

export interface Caption {
  text: string;
  position: Vec3;
  color: Vec4 | null;
  size: number;
  /** The way from its point, with y running down. */
  side: [number, number];
}

/** A drag of something in the scene, so far. Its `point` is in the world. */
export interface CameraDrag {
  camera: number;
  pose: Pose;
  /** The parts of the pose that the user has changed. The kernel keeps its own for the rest. */
  moved: ("direction" | "distance" | "target" | "all")[];
  origin: Origin;
}

export interface Grab extends Origin {
  /** What was taken hold of, by its rows. */
  press: object;
  x: number;
  y: number;
  point: number[];
  ended: boolean;
}

export interface Settings {
  size: [number, number];
  fill: boolean;
  antialias: boolean;
  /** A box to outline, in the space of one placement. */
  outline?: { placement: number; box: [Vec3, Vec3] } | null;
}

export interface Status {
  notes: string[];
  errors: string[];
  printed: string;
  /** What a handler displayed: a MIME type, and text or base64. */
  displayed: { type: string; data: string }[];
  /** Markup made by the package, with everything from files and users escaped. */
  explanation: string;
  refusal: string;
  keys: boolean;
  clicks: boolean;
  hovers: boolean;
  drags: boolean;
  frames: boolean;
  stillClass: string;
}

/** State by name: a view's tables, as scene/tables.ts reads them, or the packs of a store. */
export interface Source {
  get(name: string): unknown;
}

export interface ViewState {
  _shaders: ShaderRows;
  /** By the row of a shape, the resource with its shader's attributes. */
  _data: Record<number, number>;
  _lighting: Lighting;
  _colorbars: Colorbar[];
  _captions: Caption[][];
  /** The last `_grab` of each view that the scene has followed. */
  _grabbed?: Record<string, Pick<Grab, "serial" | "point" | "ended">>;
  _clock: ClockState;
  _playheads?: Playhead[];
  _clips?: Clip[];
  /** Of each node that a channel moves: its translation, quaternion, scaling and shear. */
  _parts?: Record<number, number[]>;
  /** By the row of a shape. */
  _rigs?: Record<number, Rig>;
  _camera: CameraState;
  _settings: Settings;
  _status: Status;
  /** Whether a large part of the store is on its way. */
  _loading: boolean;
  /** Of the picture in the notebook: it is "fresh" until something changes after its cell. */
  _still: "none" | "fresh" | "stale";
  /** How many pictures the kernel has taken from browsers. */
  _stills: number;
  /** A PNG to show in place of the scene. */
  _picture?: DataView;
  // From the browser. As traits, they wait for an idle kernel and only the newest is sent.
  // A `serial`, or a repeat's `time`, only makes each differ from the last, so that it is sent.
  _drag: CameraDrag;
  _grab: Grab;
  _tick: { epoch: number; time: number; clips: ClipReport };
  _pause: ClockState & { byUser: boolean; scrubbed: boolean; clips: ClipReport; id: ReportId };
  _hover: Pixel;
  _repeat: { key: string; shift: boolean; time: number };
  _compiled: Record<number, [serial: number, errors: string[]]>;
}

export type ViewEvent =
  | { type: "press" | "release"; key: string; shift: boolean }
  | ({ type: "click" | "explain" } & Pixel)
  | ({ type: "drop" } & Grab)
  | ({ type: "orbit" } & CameraDrag)
  | { type: "paint"; name: string; line: number }
  | { type: "dismiss" | "open" | "reset" | "rest" };

/** The part of anywidget's model that is used. */
export interface Model<State, Event> {
  get<K extends keyof State>(name: K): State[K];
  set<K extends keyof State>(name: K, value: State[K]): void;
  save_changes(): void;
  send(event: Event, callbacks?: undefined, buffers?: ArrayBuffer[]): void;
  on(event: string, callback: () => void): void;
  off(event: string, callback: () => void): void;
}

export type ViewModel = Model<ViewState, ViewEvent> & Source;

/** The model that a kernel's views share. It has their store, and knows if the kernel is there. */
export interface Link extends Source {
  comm_live: boolean;
  on(event: "comm_live_update" | "change", callback: () => void): void;
  off(event: "comm_live_update" | "change", callback: () => void): void;
}
