/** GPU resources by key. A sweep frees those that have not been used since the sweep before. */
export class Cache<T extends { dispose(): void }> {
  private unused = new Map<unknown, T>();
  private used = new Map<unknown, T>();

  /** Return the resource for a key, creating it if there is none, and mark it as used. */
  get(key: unknown, create: () => T): T {
    const resource = this.used.get(key) ?? this.unused.get(key) ?? create();
    this.unused.delete(key);
    this.used.set(key, resource);
    return resource;
  }

  /** Mark a resource as used, if it exists, so that the next sweep keeps it. */
  retain(key: unknown): void {
    const resource = this.unused.get(key);
    if (resource) this.get(key, () => resource);
  }

  /** Free the unused resources, and mark the rest as unused. */
  sweep(): void {
    for (const resource of this.unused.values()) resource.dispose();
    this.unused = this.used;
    this.used = new Map();
  }

  /** Sweep only if more than `count` resources have been used since the last sweep. */
  sweepIfOver(count: number): void {
    if (this.used.size > count) this.sweep();
  }

  /** Free every resource. */
  dispose(): void {
    // The first sweep marks the used resources as unused, and the second frees them.
    this.sweep();
    this.sweep();
  }
}
