// All of a learner's work on the site, as one file:
// {"blackjack_kit_work": 1, "files": [{"path", "type", "format", "content"}, ...]}

/** @typedef {{contents: App["serviceManager"]["contents"], originals: string}} Site */

const VERSION = 1;
const LARGEST_FILE = 100_000_000;
const PROGRESS = /(^|\/)progress\.jsonl$/;

/** @param {Site} site */
export async function gatherWork(site) {
  const files = [];
  for await (const file of filesIn(site, "")) {
    if (!(await isAsHandedOut(site, file))) files.push(file);
  }
  return JSON.stringify({ blackjack_kit_work: VERSION, files });
}

/**
 * Puts each file back in its place. Returns the new names of any work that was in the way.
 * @param {Site} site
 * @param {File} saved
 */
export async function restoreWork(site, saved) {
  const incoming = await readWork(saved);
  /** @type {Map<string, Stored>} */
  const present = new Map();
  for await (const file of filesIn(site, "")) present.set(file.path, file);
  const keptAside = [];
  for (const file of incoming) {
    const old = present.get(file.path);
    if (old && PROGRESS.test(file.path)) {
      // It is only ever added to, so two of them can simply be joined.
      if (old.content.includes(file.content)) continue;
      if (!file.content.includes(old.content)) file.content = `${old.content}\n${file.content}`;
    } else if (old && gist(old) !== gist(file) && !(await isAsHandedOut(site, old))) {
      let path = old.path;
      for (let n = 1; present.has(path) || incoming.some((one) => one.path === path); n++) {
        path = old.path.replace(/(\.[^./]*)?$/, `.earlier-${n}$1`);
      }
      await write(site, { ...old, path });
      keptAside.push(path);
    }
    await write(site, file);
  }
  return keptAside;
}

/**
 * The whole file is checked before any of it is used.
 * @param {File} saved
 * @returns {Promise<Stored[]>}
 */
async function readWork(saved) {
  if (saved.size > LARGEST_FILE) throw Error(`${saved.name} is over ${LARGEST_FILE / 1e6} MB.`);
  const work = await new Response(saved).json().catch(() => null);
  if (work?.blackjack_kit_work > VERSION) throw Error("It was saved by a newer site than this one.");
  /** @param {Stored} file */
  const sound = (file) =>
    typeof file?.path === "string" &&
    !file.path.split("/").some((part) => /^\.{0,2}$/.test(part)) &&
    (file.type === "notebook" ? Array.isArray(file.content?.cells) : file.content !== undefined) &&
    (typeof file.content === "string" || !PROGRESS.test(file.path));
  if (!work?.blackjack_kit_work || !Array.isArray(work.files) || !work.files.every(sound)) {
    throw Error(`${saved.name} is not a whole file from “Save all my work”. Nothing has changed.`);
  }
  return work.files;
}

/**
 * @param {Site} site
 * @param {string} folder
 * @returns {AsyncGenerator<Stored>}
 */
async function* filesIn(site, folder) {
  for (const { path, type } of (await site.contents.get(folder, { content: true })).content) {
    if (type === "directory") {
      if (!path.endsWith("__pycache__")) yield* filesIn(site, path);
    } else {
      const asText = PROGRESS.test(path) ? { format: "text" } : {};
      const { format, content } = await site.contents.get(path, { content: true, ...asText });
      yield { path, type: path.endsWith(".ipynb") ? "notebook" : type, format, content };
    }
  }
}

/**
 * What a file says. Running a notebook does not change that.
 * @param {Pick<Stored, "type" | "content">} file
 */
function gist({ type, content }) {
  if (type !== "notebook") return JSON.stringify(content);
  /** @type {{source: string | string[]}[]} */
  const cells = content?.cells ?? [];
  return JSON.stringify(cells.map(({ source }) => [source].flat().join("")).filter(Boolean));
}

/**
 * @param {Site} site
 * @param {Stored} file
 */
async function isAsHandedOut(site, file) {
  try {
    const original = await fetch(site.originals + file.path.split("/").map(encodeURIComponent).join("/"));
    const content = await (file.format === "json" ? original.json() : original.text());
    return original.ok && gist({ type: file.type, content }) === gist(file);
  } catch {
    return false; // With no original to be had, it counts as the learner's.
  }
}

/**
 * @param {Site} site
 * @param {Stored} file
 */
async function write({ contents }, file) {
  const parts = file.path.split("/");
  for (let depth = 1; depth < parts.length; depth++) {
    const path = parts.slice(0, depth).join("/");
    const folder = { path, name: parts[depth - 1], type: "directory", format: "json" };
    await contents.get(path, { content: false }).catch(() => contents.save(path, folder));
  }
  await contents.save(file.path, { ...file, name: parts.at(-1) });
}
