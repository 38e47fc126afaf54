/** Return a random string, by which the kernel tells one view, text box or upload from another. */
export function randomId(): string {
  return Math.random().toString(36).slice(2);
}
