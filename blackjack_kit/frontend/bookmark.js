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
 * The id of the first cell of the step that was reached.
 * @param {NotebookPanel} panel
 */
export const readBookmark = (panel) => askMemory(panel, 'recall().get("step")');

/**
 * @param {NotebookPanel} panel
 * @param {string} cellId
 */
export const placeBookmark = (panel, cellId) =>
  askMemory(panel, `keep("step", ${JSON.stringify(cellId)})`);
