// Makes live the views that view/embedding.py writes into a document, as they scroll into sight.
import style from "./embed.css";

type Bundle = typeof import("./index");

/** The bundle, deflated and in base64. view/embedding.py wraps this script in a function of it. */
declare const packedBundle: string;

const SELECTOR = ".vw-embed[data-vw-state]";
/** A document may hold several copies of this script, and only the first runs. */
const STARTED = Symbol.for("vwnotebook.embed");
/** How far outside the window a view is loaded, so that it is ready when it comes into sight. */
const MARGIN = "300px";

/** Import the bundle from a blob, since a page that is opened from disk can import no file. */
async function importBundle(): Promise<Bundle | null> {
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) return null; // The stills say more than a message about WebGL would.
  probe.getExtension("WEBGL_lose_context")?.loseContext();

  const bytes = Uint8Array.from(atob(packedBundle), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const code = await new Response(stream).arrayBuffer();
  return import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
}

function nextFrame(): Promise<number> {
  return new Promise(requestAnimationFrame);
}

/** Loads views one at a time, so that the page still scrolls, and skips those that have gone by. */
class LazyLoader {
  private readonly watched = new Set<HTMLElement>();
  private readonly inSight = new Set<HTMLElement>();
  private readonly disposers = new Map<HTMLElement, () => void>();
  private readonly observer = new IntersectionObserver((entries) => this.onSight(entries), {
    rootMargin: MARGIN,
  });
  private bundle: Promise<Bundle | null> | undefined;
  private isLoading = false;

  /** Watch the views that are new in the document, and release those that have left it. */
  scan(): void {
    for (const embed of this.watched) {
      if (embed.isConnected) continue;
      this.disposers.get(embed)?.();
      this.disposers.delete(embed);
      this.observer.unobserve(embed);
      this.inSight.delete(embed);
      this.watched.delete(embed);
    }
    for (const embed of document.querySelectorAll<HTMLElement>(SELECTOR)) {
      if (this.watched.has(embed)) continue;
      this.watched.add(embed);
      this.observer.observe(embed);
    }
  }

  private onSight(entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) this.inSight.add(target as HTMLElement);
      else this.inSight.delete(target as HTMLElement);
    }
    if (!this.isLoading) this.loadAllInSight();
  }

  private async loadAllInSight(): Promise<void> {
    this.isLoading = true;
    for (const embed of this.inSight) {
      this.observer.unobserve(embed);
      await this.load(embed).catch(console.error); // Its still stays, and the others go on.
      this.inSight.delete(embed);
    }
    this.isLoading = false;
  }

  private async load(embed: HTMLElement): Promise<void> {
    this.bundle ??= importBundle();
    const bundle = await this.bundle;
    if (!bundle) return;

    const live = Object.assign(document.createElement("div"), { className: "vw-embed-live" });
    embed.append(live);
    const removeLive = () => {
      live.remove();
      embed.classList.remove("vw-embed-ready");
    };
    try {
      const dispose = await bundle.renderOffline(embed.dataset.vwState ?? "", live);
      this.disposers.set(embed, () => {
        dispose();
        removeLive();
      });
    } catch (error) {
      removeLive();
      throw error;
    }
    // A view measures itself in one frame, and draws in the next.
    await nextFrame();
    await nextFrame();
    if (live.isConnected) embed.classList.add("vw-embed-ready");
  }
}

if (!Reflect.has(window, STARTED)) {
  Reflect.set(window, STARTED, true);
  document.head.append(Object.assign(document.createElement("style"), { textContent: style }));
  const loader = new LazyLoader();
  loader.scan();
  // Views come later if the document is still being read, or if it is a notebook that is running.
  const options = { childList: true, subtree: true };
  new MutationObserver(() => loader.scan()).observe(document.documentElement, options);
}
