// Where a learner stopped. Python keeps it in the progress file, with all else that they have done.

import { ask } from "./kernel.js";

/**
 * @param {NotebookPanel} panel
 * @param {string} call What to ask of the lesson's Memory.
 */
function askMemory(panel, call) {
  const name = JSON.stringify(panel.context.path.split("/").pop()?.slice(0, 100));
  return ask(panel, "store", `Memory(${name}, "lesson").${call}`);
}

/**
 * For each step that has been reached, the id of its first cell.
 * @param {NotebookPanel} panel
 */
export async function readBookmarks(panel) {
  const lines = /** @type {{value: unknown}[] | undefined} */ (await askMemory(panel, "entries()"));
  return new Set(lines?.map(({ value }) => value));
}

/** @param {Cell} cell */
const isExitQuestion = ({ model }) =>
  model.id === "exit-answer" || /answer_box\(.*before you go["']/.test(model.sharedModel.getSource());

/**
 * The furthest step that was reached, or -1. A new edition may have moved an early step to beyond
 * an exit question, and that must not carry anyone past the rest of the period.
 * @param {Cell[][]} steps
 * @param {Set<unknown>} bookmarks
 */
export function placeAmong(steps, bookmarks) {
  const reached = steps.map(([first]) => bookmarks.has(first.model.id));
  const exits = steps.flatMap((cells, n) => (cells.some(isExitQuestion) ? [n] : []));
  const passed = Math.max(-1, ...exits.filter((n) => reached[n]));
  return reached.lastIndexOf(true, exits.find((n) => n > passed) ?? steps.length);
}

/**
 * @param {NotebookPanel} panel
 * @param {string} cellId
 */
export const placeBookmark = (panel, cellId) =>
  askMemory(panel, `keep("step", ${JSON.stringify(cellId)})`);
