// Where a learner stopped. Python keeps it in the progress file, with all else that they have done.

/**
 * @param {NotebookPanel} panel
 * @param {string} call What to ask of the lesson's Memory.
 */
async function ask(panel, call) {
  const name = JSON.stringify(panel.context.path.split("/").pop()?.slice(0, 100));
  const memory = `__import__("blackjack_kit.store").store.Memory(${name}, "lesson")`;
  const request = { code: `print(${memory}.${call})`, silent: true, stop_on_error: false };
  const future = panel.sessionContext.session?.kernel?.requestExecute(request);
  let printed = "";
  if (!future) return printed;
  future.onIOPub = ({ content }) => (printed += content.name === "stdout" ? content.text : "");
  await future.done.catch(() => {}); // The kernel has gone, which the lesson hears of by itself.
  return printed.trim();
}

/**
 * The id of the first cell of the step that was reached.
 * @param {NotebookPanel} panel
 */
export const readBookmark = (panel) => ask(panel, 'recall().get("step")');

/**
 * @param {NotebookPanel} panel
 * @param {string} cellId
 */
export const placeBookmark = (panel, cellId) =>
  ask(panel, `keep("step", ${JSON.stringify(cellId)})`);
