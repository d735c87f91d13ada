// A browser may clear a site's storage: Safari does after a week without a visit.
// So the site asks it not to, and tells a learner when they have work that is in no download.

import { element } from "./dom.js";
import { isWork } from "./work.js";

export class Reminder {
  node = element("span", "bj-news");
  /** Under this name, the browser holds the time of the oldest change that is in no download. */
  #key;
  #hasAsked = false;

  /** @param {import("./work.js").Site} site */
  constructor(site) {
    this.#key = `blackjack-kit not downloaded ${site.jupyter.PageConfig.getBaseUrl()}`;
    site.contents.fileChanged.connect(async (_, { type, newValue }) => {
      const isKnown = this.#hasAsked && localStorage.getItem(this.#key);
      if (type === "save" && !isKnown && (await isWork(site, newValue.path))) this.#worked();
    });
    addEventListener("storage", () => this.#draw());
    this.#draw();
  }

  downloaded() {
    localStorage.removeItem(this.#key);
    this.#draw();
  }

  #worked() {
    // Firefox puts the question to the learner, so it waits until there is something to keep.
    if (!this.#hasAsked) void navigator.storage?.persist?.();
    this.#hasAsked = true;
    localStorage[this.#key] ??= Date.now();
    this.#draw();
  }

  #draw() {
    const since = localStorage.getItem(this.#key);
    const day = new Date(Number(since));
    const isOld = day.toDateString() !== new Date().toDateString();
    const when = isOld ? `since ${day.toLocaleDateString("en", { month: "long", day: "numeric" })}` : "today";
    this.node.textContent = since
      ? `Your work ${when} is only in this browser. Download it:`
      : "Your work lives only in this browser.";
    this.node.classList.toggle("bj-not-downloaded", Boolean(since));
  }
}
