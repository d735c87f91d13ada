// Widgets and charts are drawn a little after their cells end, and move all that is below them.
// So a place is held in view for a moment, unless the learner goes somewhere else first.

const MOMENT = 3000; // Milliseconds.

export class Gaze {
  /** @type {(() => void) | null} */
  #scroll = null;
  #timer = 0;

  /** @param {NotebookPanel} panel */
  constructor({ content, disposed }) {
    const resizes = new ResizeObserver(() => this.#scroll?.());
    resizes.observe(content.viewportNode);
    disposed.connect(() => resizes.disconnect());
    for (const kind of ["wheel", "touchmove", "pointerdown", "keydown"]) {
      content.node.addEventListener(kind, () => (this.#scroll = null), { capture: true, passive: true });
    }
  }

  /**
   * @param {() => void} scroll
   * @param {Promise<unknown>} [work] The moment begins when this has ended.
   */
  async hold(scroll, work) {
    clearTimeout(this.#timer);
    (this.#scroll = scroll)();
    await work;
    if (this.#scroll !== scroll) return;
    scroll();
    this.#timer = setTimeout(() => (this.#scroll = null), MOMENT);
  }
}

/**
 * Older JupyterLabs take cells off the page as they scroll out of view, and guess the height of
 * hidden ones. A change to any setting puts that back.
 * @param {Notebook} notebook
 */
export function keepCellsOnThePage(notebook) {
  const config = notebook.notebookConfig;
  if (config.windowingMode === "full") notebook.notebookConfig = { ...config, windowingMode: "none" };
}

/**
 * Newer ones draw a notebook's lower cells in idle moments, which a busy computer seldom has.
 * Until then there is nothing to scroll to.
 * @param {Notebook} notebook
 * @param {Cell | undefined} last The last cell that is needed now.
 */
export function putOnThePage(notebook, last) {
  for (const [place, cell] of notebook.widgets.entries()) {
    if (cell.isPlaceholder()) {
      cell.node.dataset.windowedListIndex = `${place}`;
      notebook.layout.insertWidget(place, cell);
    }
    if (cell === last) return;
  }
}
