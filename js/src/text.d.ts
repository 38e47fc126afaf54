declare module "*.glsl" {
  const text: string;
  export default text;
}

declare module "*.css" {
  const text: string;
  export default text;
}

/** A script and all that it imports, as minified text. build.js makes it. */
declare module "*?text" {
  const text: string;
  export default text;
}
