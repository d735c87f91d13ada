/**
 * Starts the notebook's kernel if it has none, and says whether it now has one.
 * @param {NotebookPanel} panel
 */
export async function wakeKernel({ sessionContext }) {
  await sessionContext.ready;
  if (!sessionContext.session?.kernel) await sessionContext.startKernel();
  return Boolean(sessionContext.session?.kernel);
}

/**
 * What Python prints for an expression. The request is sent at once, and leaves no name behind.
 * @param {NotebookPanel} panel
 * @param {string} module One of the kit's.
 * @param {string} call What to ask of it.
 */
export async function ask(panel, module, call) {
  const code = `print(__import__("importlib").import_module("blackjack_kit.${module}").${call})`;
  const request = { code, silent: true, stop_on_error: false };
  const future = panel.sessionContext.session?.kernel?.requestExecute(request);
  let printed = "";
  if (!future) return printed;
  future.onIOPub = ({ content }) => (printed += content.name === "stdout" ? content.text : "");
  await future.done.catch(() => {}); // The kernel has gone, which the lesson hears of by itself.
  return printed.trim();
}

/** @type {WeakMap<NotebookPanel, Promise<void>>} */
const queues = new WeakMap();

/**
 * Runs a job once the notebook's earlier ones have ended. Requests must not wait in the kernel
 * instead: after an error, JupyterLite drops all that are waiting, and never answers them.
 * @param {NotebookPanel} panel
 * @param {() => Promise<unknown>} job
 */
export function inTurn(panel, job) {
  const done = (queues.get(panel) ?? Promise.resolve()).then(job).then(() => {}, console.error);
  queues.set(panel, done);
  return done;
}

/**
 * For a kernel that has gone, and will finish nothing.
 * @param {NotebookPanel} panel
 */
export const forgetTurns = (panel) => queues.delete(panel);
