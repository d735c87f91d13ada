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
 * The value of an expression, or undefined if Python fails or has gone. The request is sent at
 * once, and leaves no name behind. The value is displayed, since Jupyter cuts long printing short.
 * @param {NotebookPanel} panel
 * @param {string} module One of the kit's.
 * @param {string} call What to ask of it.
 * @returns {Promise<any>}
 */
export async function ask(panel, module, call) {
  /** @param {string} name */
  const imported = (name) => `__import__("importlib").import_module("${name}")`;
  const json = `${imported("json")}.dumps(${imported(`blackjack_kit.${module}`)}.${call})`;
  const code = `${imported("IPython.display")}.publish_display_data({"text/plain": ${json}})`;
  const future = panel.sessionContext.session?.kernel?.requestExecute({ code, silent: true, stop_on_error: false });
  if (!future) return;
  let value;
  future.onIOPub = ({ header, content }) => {
    if (header.msg_type === "display_data") value = JSON.parse(content.data["text/plain"]);
  };
  await future.done.catch(() => {}); // The kernel has gone, which the lesson hears of by itself.
  return value;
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
