// The resolve pass: from the picture's samples to the pixels of the view's own canvas.
import type { Steps } from "../slices";
import type { Frame, Pass } from "./pass";

/** Finishes the picture, and copies it to the view's canvas. */
export class ResolvePass implements Pass {
  *draw({ picture, output }: Frame): Steps {
    yield* picture.flush();
    picture.copyTo(output);
  }
}
