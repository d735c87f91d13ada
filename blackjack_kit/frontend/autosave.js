// A lesson saves itself, so that edited code survives a closed tab, as what widgets remember does.

/**
 * @param {NotebookPanel} panel
 * @returns {() => void} Asks for a save in a moment.
 */
export function autosaver(panel) {
  const { context } = panel;
  // Saves take turns, the learner's own too. If two overlap, the second takes the first for
  // somebody else's change to the file, and asks whether to overwrite it.
  const save = context.save.bind(context);
  let last = Promise.resolve();
  context.save = () => {
    const next = () => (context.isDisposed ? undefined : save());
    return (last = last.then(next, next));
  };

  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const wanted = !panel.isDisposed && context.model.dirty;
      if (wanted && context.contentsModel?.writable) context.save().catch(() => {});
    }, 1000);
  };
}
