// The resolve pass: from the picture's samples to the pixels of the view's own canvas.
import type { Frame, Pass } from "./pass";

/** Finishes the picture, and copies it to the view's canvas. */
export class ResolvePass implements Pass {
  draw({ context, picture, output }: Frame): void {
    picture.flush();
    context.endPicture(picture.target, output);
  }
}
