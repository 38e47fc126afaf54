// A scene's look, as vwnotebook/drawlist/look.py resolves it.

/** What a look adds to the plain lighting equation. */
export interface Look {
  isStudio: boolean;
}
