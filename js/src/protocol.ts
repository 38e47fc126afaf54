// What the kernel and a view say to each other. vwnotebook/view/wire/ writes the other side.
// A row is an index into one of the scene's tables, and a resource is an array or an image.
// A serial is a number that counts up, by which a message or a version is told from earlier ones.

import type { ScalesState } from "./controls/color-limits";
import type { TextureRow, TONE_MAPPINGS } from "./generated/records";
import type { Caption, Formulas } from "./scene/caption";
import type { Look } from "./scene/look";

export type Vec3 = [number, number, number];
export type Vec4 = [number, number, number, number];

/** Where a camera is and what it looks at, in its parent's space. */
export interface Pose {
  eye: Vec3;
  target: Vec3;
  up: Vec3;
  /** The vertical field of view, in degrees. */
  fovy: number;
}

/** Says which view made a change, and gives that change's serial number. */
export interface Origin {
  view: string;
  serial: number;
}

/** The view's camera, as the kernel has it. */
export interface CameraState {
  id: number;
  pose: Pose;
  /** The pose to which the reset button returns. */
  home: Pose;
  /** The last camera drag that the kernel applied. */
  origin: Origin | null;
  /** Whether the pose is still the one that that drag gave it. */
  isFromDrag: boolean;
  /** The world matrix of the camera's parent, by columns. */
  parent: number[];
  /** The row of that parent's placement if animations may move it, and otherwise -1. */
  carrier: number;
  /** Null for `near` or `far` fits that plane to the scene. */
  near: number | null;
  far: number | null;
  /** The left, top, width and height, as fractions of the picture. */
  viewport: Vec4;
  orthographic: boolean;
  /** Whether `fovy` applies to the width of a picture that is taller than it is wide. */
  widen: boolean;
  /** How far right of the view axis and above it the picture's centre is, in picture heights. */
  shift: [number, number];
  /** The width of what a pixel shows, over its height. */
  pixelAspect: number;
  /**
   * For a camera that was framed beside colour bars, their full width in CSS pixels, and the width
   * over height of the rest of the picture. The viewport then follows the picture's size.
   */
  room: { width: number; aspect: number } | null;
  /** In an exported page, the width over height of the view that it was made from. */
  pageAspect?: number;
}

/** The view's clock, as the kernel last set it. */
export interface ClockState {
  /** This rises with each new state. */
  epoch: number;
  /** The time in seconds. Null leaves each browser at its own time. */
  time: number | null;
  paused: boolean;
  speed: number;
  /** The last time that the kernel gave, which a browser that missed that epoch still takes. */
  lastSet?: { epoch: number; time: number };
  /** The report from a timeline that brought this state about. */
  answers?: ReportId | null;
}

/** Identifies a timeline's report. `author` tells one view from another, and `serial` counts. */
export interface ReportId {
  author: number;
  serial: number;
}

/** Where one clip has got to, as the kernel has it. Times are in seconds. */
export interface Playhead {
  id: number;
  /** This rises when the kernel sets the time. */
  serial: number;
  name: string;
  time: number;
  playing: boolean;
  loop: boolean;
  speed: number;
  duration: number;
  /** If the clip plays a sequence, its frames per second. */
  fps: number | null;
  /** This changes whenever the kernel poses its scene by this clip. */
  pose: number;
  /** Whether the view's time determines the clip's. A clip that waits for a click has its own. */
  isOnClock: boolean;
  /** An exported page's tables are at rest. This is the time and the order in which to pose it. */
  start?: { time: number; order: number };
}

/** The keyframes that animate one property of one row of a table. */
export interface Channel {
  /** Where its times, and then its keys, start among its clip's numbers. */
  start: number;
  /** The number of keyframes. */
  keys: number;
  /** The number of floats in one value. */
  width: number;
  /** An offset that is added to each key. */
  base: number[] | null;
  interpolation: "step" | "linear" | "cubic";
  table: string;
  row: number;
  /** What it animates: a part of a transform, "weights", "pose", an attribute, or columns. */
  part: string | number[];
}

/** One animation. */
export interface Clip {
  id: number;
  /** The row of the resource that holds every channel's keyframes. */
  numbers: number;
  channels: Channel[];
  /** The rows of the nodes on which a click starts the clip. */
  triggers: number[];
}

/** A shape's morph targets and skin. Each single number is a row of the resources. */
export interface Rig {
  /** Each target's displacements of the positions, and of the normals. */
  morphs: number | null;
  morphNormals: number | null;
  /** Each target's weight, while no clip animates it. */
  weights: number[];
  /** The rows of the nodes that are the joints. */
  joints: number[];
  /** The joints' matrices, if some joint is not in the view's scene. */
  fixed: number[] | null;
  /** The joints that move each vertex. */
  indices?: number;
  /** The weight of each of those joints. */
  shares?: number;
  /** The inverse bind matrices. */
  binds?: number;
}

/** The state of each playhead in a view, by its clip's id. */
export type ClipReport = Record<
  number,
  Pick<Playhead, "serial" | "time" | "playing"> & {
    /** Whether the view has started or stopped it. */
    switched: boolean;
    /** Whether it was started from the menu. */
    chosen: boolean;
    /** Whether the timeline has posed it since the kernel did. */
    moved: boolean;
    /** Whether the timeline shows it. */
    selected: boolean;
  }
>;

/** Where a view's clock and clips are, so that the kernel can pose its scene to match. */
export interface ClockReport {
  epoch: number;
  time: number;
  clips: ClipReport;
}

/** The pixel under the pointer, and the size of the view, in CSS pixels. */
export interface PointerReport extends ClockReport {
  x: number;
  y: number;
  size: [number, number];
}

/**
 * The rows of a light, of its placement (-1 for the headlight) and of the subtree that it lights.
 */
export type ActiveLight = [light: number, placement: number, scope: number, hasShadows: boolean];

/** The lights that shine on a scene, and the scene's surroundings. */
export interface Lighting {
  look: Look;
  activeLights: ActiveLight[];
  /** In an exported page, the lights that a reader may switch on. */
  unlitLights?: ActiveLight[];
  ambient: Vec4;
  background: Vec4;
  /** Whether highlights use the direction to the eye from each point, as in OpenGL. */
  localViewer: boolean;
  clipPlanes: Vec4[];
  /** The vertex colour that stands for a shape's colour texture on a cut, by the shape's row. */
  cutTints: Record<number, Vec3>;
  /** The scene's unit of length, if it has one. */
  unit: string | null;
  /** The row of the resource that is drawn behind the scene, or -1. */
  panorama: number;
  /** The row of the prefiltered environment's resource, and the width of each of its levels. */
  environment: { texels: number; widths: number[] } | null;
  /** The rotation from the world to the panorama and the environment, by columns. */
  toSky: number[];
  /** The factor by which the headlight is scaled on physical materials. */
  headlightScale: number;
  fog: { distance: number; color: Vec4; falloff: string } | null;
  exposure: number;
  toneMapping: (typeof TONE_MAPPINGS)[number];
}

/** A user's shader, as the kernel has checked and rewritten it. */
export interface ShaderState {
  id: number;
  /** The version of its code, which is the last that the kernel accepted. */
  serial: number;
  fragment: string;
  vertex?: string;
  /** The number of vertex attributes that it reads from its shape's `_data`. */
  attributes: number;
  /** Whether it reads the time. */
  animated: boolean;
  /** Whether its vertex shader is the user's, and may assign `gl_Position`. */
  movesVertices: boolean;
  errors: string[];
  uniforms: Record<string, Uniform>;
}

/** The value of a user's uniform. An `image` or a `table` is a row of the resources. */
export type Uniform =
  | null
  | number
  | number[]
  | ({ image: number } & Pick<TextureRow, "wrapU" | "wrapV" | "nearest">)
  | { table: number; size: [number, number] }
  | { fields: { [name: string]: Uniform } }
  | { elements: Uniform[] };

/** The shaders that shapes refer to by row. A row that is not in use is null. */
export type ShaderRows = (ShaderState | null)[];

/** The legend of one colormap. */
export interface Colorbar {
  title: string;
  /** Each tick has a fraction of the bar's height, and a label. */
  ticks: [number, string][];
  /** The row of the colormap's image among the resources. */
  colormap: number;
  /** Whether it lists categories. Each tick is then a name, at the middle of that name's colour. */
  is_legend: boolean;
  /** The height of each isoline's value, as a fraction of the bar's. */
  isolines: number[];
  /** The width of its column in CSS pixels, and the least to which that may be narrowed. */
  width: number;
  min_width: number;
  title_lines: string[];
  formulas: Formulas;
  /** Whether the title runs up the right side of the strip, rather than standing above it. */
  is_title_beside: boolean;
  /** A checksum of its title, limits and colours, by which a `Scale` names it. */
  key: number;
}

/** Where a view has the objects that sliders control. Each table has their rows, by their ids. */
export interface Targets
  extends Record<"nodes" | "lights" | "materials" | "shaders", Record<string, number>> {
  scene: string;
  camera: string | null;
  /** The row of the placement of the camera's parent, or -1. */
  carrier: number;
}

/** A move of the camera by the user, so far. */
export interface CameraDrag {
  camera: number;
  pose: Pose;
  /** The parts of the pose that the user has changed. The kernel keeps its own for the rest. */
  moved: ("direction" | "distance" | "target" | "all")[];
  origin: Origin;
}

/** A drag of something in the scene, so far. `x` and `y` are in CSS pixels. */
export interface NodeDrag extends Origin {
  /** The hit at which the drag began, with its node and placement as rows. */
  press: object;
  x: number;
  y: number;
  /** The world point to which that hit has been dragged. */
  point: number[];
  ended: boolean;
}

/** How a view is sized and drawn. */
export interface Settings {
  size: [number, number];
  /** Whether the view takes the full width of its container. */
  fill: boolean;
  antialias: boolean;
  /** What the view shows, in words for screen readers. */
  description: string;
  /** A box to outline, in the space of one placement. */
  outline?: { placement: number; box: [Vec3, Vec3] } | null;
}

/** The messages that are shown with a view, and the events that its kernel listens for. */
export interface Status {
  notes: string[];
  errors: string[];
  printed: string;
  /** What a handler displayed: a MIME type, and text or base64. */
  displayed: { type: string; data: string }[];
  /** Markup made by the package, with everything from files and users escaped. */
  explanation: string;
  /** Why the kernel will not send the scene. It is empty if it will. */
  refusal: string;
  // These five say which kinds of event the kernel has handlers for.
  keys: boolean;
  clicks: boolean;
  hovers: boolean;
  drags: boolean;
  frames: boolean;
  /** The CSS class of the still picture that the notebook keeps for this view. */
  stillClass: string;
}

/** Synced state by name, such as a view's tables or the packs of a store. */
export interface StateSource {
  get(name: string): unknown;
}

/** The synced state of a view, apart from its tables. */
export interface ViewState {
  _shaders: ShaderRows;
  /** The row of the resource with a shader's attributes, by the row of the shape. */
  _data: Record<number, number>;
  _lighting: Lighting;
  _colorbars: Colorbar[];
  _captions: Caption[][];
  /** The last `_grab` of each view that the scene has followed. */
  _grabbed?: Record<string, Pick<NodeDrag, "serial" | "point" | "ended">>;
  _clock: ClockState;
  _playheads?: Playhead[];
  _clips?: Clip[];
  /** The translation, quaternion, scaling and shear of each node that a channel moves. */
  _parts?: Record<number, number[]>;
  /** The skin and morphs of each shape that has any, by its row. */
  _rigs?: Record<number, Rig>;
  /** The ranges of the frames that are loaded, by the row of each sequence that is not whole. */
  _loadedFrames?: Record<number, [first: number, last: number][]>;
  /** Lines to draw over the picture: the two ends of each in the world, as 64-bit floats. */
  _marks?: DataView;
  /** The names of the scene's material variants, and the one that is shown. */
  _variants?: { names: string[]; shown: string | null };
  /** In a page, the state that the shapes' own materials need, and then each variant. */
  _variantStates?: Record<string, unknown>[];
  _targets?: Targets;
  _scales?: ScalesState | null;
  _camera: CameraState;
  _settings: Settings;
  _status: Status;
  /** Whether a large part of the store is on its way. */
  _loading: boolean;
  /** A PNG of a large scene as it is now, to show until the scene itself can be drawn. */
  _poster?: DataView | null;
  /** The state of the still, the picture saved in the notebook. A later change makes it stale. */
  _still: "none" | "fresh" | "stale";
  /** How many stills the kernel has received from browsers. */
  _stills: number;
  /** A PNG to show in place of the scene. */
  _picture?: DataView;
  // The rest go from the browser to the kernel. A busy kernel gets only the newest of each.
  // A `serial`, or a repeat's `time`, only makes each differ from the last, so that it is sent.
  /** A move of the camera that is under way. */
  _drag: CameraDrag;
  /** A drag of a node that is under way. */
  _grab: NodeDrag;
  /** The time of the newest frame, for the kernel's frame handlers. */
  _tick: ClockReport;
  /** The state of playback after a change, such as a pause, a scrub or the end of a clip. */
  _pause: ClockState & { byUser: boolean; scrubbed: boolean; clips: ClipReport; id: ReportId };
  _hover: PointerReport;
  /** A key that is held down and repeats. */
  _repeat: { key: string; shift: boolean; time: number };
  /** The version and errors of each shader that the graphics card refused, by its id. */
  _compiled: Record<number, [serial: number, errors: string[]]>;
}

/** A message from a view to the kernel. Unlike changes of state, none is ever skipped. */
export type ViewEvent =
  | { type: "press" | "release"; key: string; shift: boolean }
  | ({ type: "click" | "explain" } & PointerReport)
  /** A drag of a node has ended. */
  | ({ type: "drop" } & NodeDrag)
  /** A move of the camera has ended. */
  | ({ type: "orbit" } & CameraDrag)
  /** Colour the picture by the value that a shader's variable has at a line. */
  | { type: "paint"; name: string; line: number }
  /** A material variant was chosen. Null stands for the shapes' own materials. */
  | { type: "variant"; name: string | null }
  /** The explanation of a pixel was closed. */
  | { type: "dismiss" }
  /** A page has opened the view, so any keys that were held down are released. */
  | { type: "open" }
  /** The reset button was pressed. */
  | { type: "reset" }
  /** The page needs these packs, which the kernel has left out of the store's state. */
  | { type: "resend"; packs: string[] }
  /** A large scene has arrived at this speed. Null stands for too fast to measure. */
  | { type: "link"; bytesPerSecond: number | null }
  /** The picture has come to rest. Its PNG comes with the message. */
  | { type: "rest" };

/** The part of anywidget's model that this package uses. */
export interface Model<State, Event> {
  get<K extends keyof State>(name: K): State[K];
  set<K extends keyof State>(name: K, value: State[K]): void;
  save_changes(): void;
  send(event: Event, callbacks?: undefined, buffers?: ArrayBuffer[]): void;
  on(event: string, callback: () => void): void;
  off(event: string, callback: () => void): void;
}

/** The model of one Viewer. */
export type ViewModel = Model<ViewState, ViewEvent> & StateSource;

/** What a figure has beside its panels, as `_figure`. Lengths are in CSS pixels. */
export interface FigureState {
  titles: string[];
  /** What the figure shows, in words for screen readers. */
  description: string;
  formulas: Formulas;
  /** The height of the band above each panel, which is 0 if there are no titles. */
  titleHeight: number;
  titleFontSize: number;
  columns: number;
  /** For each panel, the index of the first panel that has the same camera. */
  cameraOwners: number[];
  /** The room that each panel leaves for its own bars. Its title is centred on the rest. */
  panelBarWidths: number[];
  /** Null takes the full width of the container. */
  width: number | null;
  background: Vec4;
  /** The bars that the panels share. The `colormap` of each is an index into `palettes`. */
  colorbars: Colorbar[];
  /** The RGBA bytes of each colormap, in hexadecimal. */
  palettes: string[];
}

/** The model of one Figure. panel-model.ts makes a ViewModel of it for each panel. */
export type FigureModel = Model<Record<string, unknown>, object>;

/** The model that a kernel's views share. It has their store, and knows if the kernel is there. */
export interface KernelLink extends StateSource {
  comm_live: boolean;
  on(event: "comm_live_update" | "change", callback: () => void): void;
  off(event: "comm_live_update" | "change", callback: () => void): void;
}
