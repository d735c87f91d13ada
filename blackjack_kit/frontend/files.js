// Reading and writing a course's files.

/**
 * What a notebook says. Running it does not change that.
 * @param {NotebookFile | undefined} notebook
 */
export const wordsOf = (notebook) =>
  JSON.stringify((notebook?.cells ?? []).map(({ source }) => [source].flat().join("")).filter(Boolean));

/**
 * Makes any folder that is missing, too.
 * @param {Contents} contents
 * @param {Stored} file
 */
export async function write(contents, file) {
  const parts = file.path.split("/");
  for (let depth = 1; depth < parts.length; depth++) {
    const path = parts.slice(0, depth).join("/");
    const folder = { path, name: parts[depth - 1], type: "directory", format: "json" };
    await contents.get(path, { content: false }).catch(() => contents.save(path, folder));
  }
  await contents.save(file.path, { ...file, name: parts.at(-1) });
}

/**
 * Keeps a notebook in the course's earlier/ folder, as the copy command does, and gives its path.
 * @param {Contents} contents
 * @param {string} path
 * @param {NotebookFile} content
 */
export async function keepCopy(contents, path, content) {
  const stem = path.replace(/(?:(?<=^|\/)(?:lessons|exercises)\/)?([^/]*)\.ipynb$/, "earlier/$1");
  for (let n = 1; ; n++) {
    const spare = `${stem}.earlier-${n}.ipynb`;
    if (await contents.get(spare, { content: false }).catch(() => null)) continue;
    await write(contents, { path: spare, type: "notebook", format: "json", content });
    return spare;
  }
}

/**
 * A file as the site hands it out now, which this browser's own copy hides.
 * @param {Jupyter} jupyter
 * @param {string} path
 * @returns {Promise<Response | null>}
 */
export async function fetchOriginal({ PageConfig }, path) {
  if (!PageConfig.getOption("blackjackKitSite")) return null;
  const address = `${PageConfig.getBaseUrl()}files/${path.split("/").map(encodeURIComponent).join("/")}`;
  const response = await fetch(address, { cache: "no-cache" }).catch(() => null);
  return response?.ok ? response : null;
}
