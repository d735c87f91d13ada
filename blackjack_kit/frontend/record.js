// What the progress file should hold, but only the page can see.

import { ask, inTurn } from "./kernel.js";

/** @param {NotebookPanel} panel */
export const recordOpening = (panel) =>
  ask(panel, "store", `save_opening(${JSON.stringify(panel.context.path.split("/").slice(-2).join("/"))})`);

/**
 * A check's innermost fold is its solution, and Python does not hear a fold open.
 * @param {NotebookPanel} panel
 */
export function recordSolutionsSeen(panel) {
  /** @param {Event} event */
  function toggled(event) {
    const fold = /** @type {Element} */ (event.target);
    if (!fold.matches(".jp-OutputArea .mathjax_ignore details[open]:has(pre):not(:has(details))")) return;
    // Jupyter shows a saved output without its attributes, so the cell's own copy is read.
    const outputs = panel.content.widgets.find(({ node }) => node.contains(fold))?.model.outputs?.toJSON();
    const saved = JSON.stringify(outputs ?? []).match(/data-check=\\"([\w.-]+)/)?.[1];
    const task = fold.closest("[data-check]")?.getAttribute("data-check") ?? saved;
    if (task) void inTurn(panel, () => ask(panel, "store", `save_solution_seen(${JSON.stringify(task)})`));
  }
  panel.node.addEventListener("toggle", toggled, { capture: true });
}
