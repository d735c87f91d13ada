// The home page. Where a learner stands is never saved in the notebook, where it would go stale.
// home/page.py works it out whenever the page comes into view, and no cell is run.

import { button, element, say } from "./dom.js";
import { wordsOf } from "./files.js";
import { keepCellsOnThePage, putOnThePage } from "./gaze.js";
import { ask, inTurn, wakeKernel } from "./kernel.js";
import { forgiveSlips, stayOnShownCells } from "./slips.js";
import { HOME, tagged } from "./tags.js";

const HOME_PAGE = "lessons/index.ipynb";

export class Home {
  #status = Object.assign(element("p", "bj-home-status"), { role: "status" });
  #ask = button("Show where I stand", "bj-main", () => ((this.#isWanted = true), this.#refresh()));
  #node;
  #renderer;
  #html = "";
  #isWaiting = false;
  #isWanted;

  /**
   * @param {App} app
   * @param {Tracker} notebooks
   * @param {NotebookPanel} panel
   */
  constructor(app, notebooks, panel) {
    this.panel = panel;
    // Python reads the course's task files, so any other folder's page waits to be asked.
    this.#isWanted = panel.context.path === HOME_PAGE;
    this.#renderer = panel.content.rendermime.createRenderer("text/html");
    this.#node = element("div", "bj-home", this.#ask, this.#status, this.#renderer.node);
    forgiveSlips(panel, () => true);
    stayOnShownCells(panel.content, () => panel.content.widgets.filter((cell) => !cell.hasClass("bj-replaced")));
    this.#place();

    // A kernel writes its name in the notebook. That is no reason to be asked to save it.
    const words = wordsOf(panel.model.toJSON());
    const settle = () => wordsOf(panel.model.toJSON()) === words && (panel.model.dirty = false);
    panel.model.contentChanged.connect(() => queueMicrotask(() => panel.isDisposed || settle()));
    settle();

    const refresh = () => this.#refresh();
    const inView = new IntersectionObserver(refresh);
    const { fileChanged } = app.serviceManager.contents; // A lesson beside it saves as it goes.
    inView.observe(panel.node);
    fileChanged.connect(refresh);
    notebooks.currentChanged.connect(refresh); // A tab behind another can still count as in view.
    addEventListener("focus", refresh);
    panel.model.cells.changed.connect(() => queueMicrotask(() => this.#place()));
    panel.disposed.connect(() => {
      inView.disconnect();
      fileChanged.disconnect(refresh);
      notebooks.currentChanged.disconnect(refresh);
      removeEventListener("focus", refresh);
    });
  }

  /** The plain list stays until there is something to show in its place. */
  #place() {
    const { content, isDisposed } = this.panel;
    if (isDisposed) return;
    keepCellsOnThePage(content);
    const [first, ...others] = content.widgets.filter((cell) => tagged(cell, HOME));
    putOnThePage(content, first);
    if (first && this.#node.parentNode !== first.node) first.node.prepend(this.#node);
    first?.toggleClass("bj-drawn", Boolean(this.#html));
    for (const cell of others) cell.toggleClass("bj-replaced", true);
    this.#ask.hidden = this.#isWanted;
  }

  #refresh() {
    const { panel } = this;
    if (!this.#isWanted || this.#isWaiting || !panel.isVisible) return;
    this.#isWaiting = true;
    if (!this.#html) say(this.#status, "Finding where you stopped. Meanwhile, you can open any lesson.");
    this.#place();
    void wakeKernel(panel)
      .catch(() => false)
      .then(() => {
        this.#isWaiting = false;
        return inTurn(panel, async () => this.#draw(await ask(panel, "home.page", "home_page()")));
      });
  }

  /** @param {{html?: string, fault?: string} | undefined} reply */
  async #draw({ html = "", fault = "Python did not answer." } = {}) {
    if (this.panel.isDisposed) return;
    say(this.#status, html ? "" : `Your progress cannot be shown just now. ${fault}`);
    if (html !== this.#html) {
      const model = this.panel.content.rendermime.createModel({ data: { "text/html": html }, trusted: true });
      await this.#renderer.renderModel(model);
    }
    this.#html = html;
    this.#place();
  }
}

/**
 * On the site, an address that names no notebook opens lesson 1, or the home page for anyone who
 * has been before. classroom/lab.py does the same on a learner's own computer.
 * @param {App} app
 * @param {Tracker} notebooks
 * @param {string} firstLesson
 */
export async function land(app, notebooks, firstLesson) {
  if (new URLSearchParams(location.search).has("path")) return;
  await app.restored;
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type === "reload" && notebooks.currentWidget) return; // They have not been away.
  const record = await app.serviceManager.contents.get("progress.jsonl", { content: false }).catch(() => null);
  await app.commands.execute("docmanager:open", { path: record ? HOME_PAGE : firstLesson });
}
