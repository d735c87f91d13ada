// A learner's work as one file, to keep or to hand in. classroom/hand_in.py writes the same:
// {"blackjack_kit_work": 2, "name", "saved", "files": [{"path", "type", "format", "content"}, ...]}
// Version 1 has no name or time.

import { fetchOriginal, wordsOf, write } from "./files.js";

/**
 * `root` is the course's folder, with its slash. Every other path here starts from it.
 * @typedef {{contents: Contents, jupyter: Jupyter, root: string, isHosted: boolean}} Site
 * @typedef {{files: Stored[], name: string, feedback?: unknown}} Work
 */

const VERSION = 2;
const LARGEST_FILE = 100_000_000;
const NAME_FILE = "my-name.txt";
const PROGRESS = /(^|\/)progress\.jsonl$/;
const NOT_WORK = /(^|\/)(__pycache__|\.presenting-|my-name\.txt$)/;
const NOTEBOOK = /^((lessons|exercises)\/)?[^./][^/]*\.ipynb$/; // Where a course has them.
const SPARE = /\.earlier-\d+\.ipynb$/;

/**
 * All that the learner has changed or made, of any kind.
 * @param {Site} site
 * @returns {Promise<Stored[]>}
 */
export async function allWork(site, folder = "") {
  const files = [];
  for (const { path, type } of await listing(site, folder)) {
    if (type === "directory") files.push(...(await allWork(site, `${path}/`)));
    else files.push(...(await unlessHandedOut(site, await read(site, path))));
  }
  return files;
}

/**
 * Only the progress file and notebooks that the kit has stamped, so that nothing private goes too.
 * @param {Site} site
 * @param {Tracker} notebooks One that could not be saved is taken as it is on the screen.
 */
export async function courseWork(site, notebooks) {
  const top = await listing(site, "");
  const folders = top.filter(({ path, type }) => type === "directory" && /^(lessons|exercises)$/.test(path));
  const inside = await Promise.all(folders.map(({ path }) => listing(site, `${path}/`)));
  const unsaved = new Map();
  notebooks.forEach(({ context, model }) => model.dirty && unsaved.set(context.path, model.toJSON()));
  /** @type {{files: Stored[], leftOut: string[]}} */
  const { files, leftOut } = { files: [], leftOut: [] };
  for (const { path } of [...inside.flat(), ...top]) {
    if (path === "progress.jsonl") files.push(await read(site, path));
    if (!NOTEBOOK.test(path) || SPARE.test(path)) continue;
    const content = unsaved.get(site.root + path) ?? (await peek(site, path).catch(() => null));
    if (content?.metadata?.blackjack_kit) {
      files.push(...(await unlessHandedOut(site, { path, type: "notebook", format: "json", content })));
    } else if (path.includes("/")) leftOut.push(path);
  }
  return { files: files.sort((a, b) => a.path.localeCompare(b.path)), leftOut: leftOut.sort() };
}

/**
 * Gives the name that the file is downloaded under.
 * @param {Stored[]} files
 * @param {string} name The learner's, if it is known.
 */
export function download(files, name, largest = Infinity) {
  const now = new Date();
  const work = { blackjack_kit_work: VERSION, name, saved: now.toISOString(), files };
  const blob = new Blob([JSON.stringify(work)], { type: "application/json" });
  if (blob.size > largest) {
    const [{ path }] = [...files].sort((a, b) => JSON.stringify(b).length - JSON.stringify(a).length);
    throw Error(`It would be over ${largest / 1e6} MB. The largest part is ${path}: clear its outputs, and try again.`);
  }
  // A name that begins with a dot would hide the file, and a long one would not fit on a disk.
  const letters = [...name.replace(/^[^\p{L}\p{N}]+|[\\/:*?"<>|]/gu, "")].slice(0, 50);
  const whose = name && `${letters.join("")} - `;
  const download = `${whose}blackjack work ${now.toLocaleDateString("sv")}.json`;
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download }).click();
  return download;
}

/**
 * @param {Site} site
 * @returns {Promise<string>}
 */
export const nameOf = async (site) => (await read(site, NAME_FILE).catch(() => null))?.content.trim() ?? "";

/** @type {(site: Site, name: string) => Promise<void>} */
export const keepName = (site, name) => put(site, { path: NAME_FILE, type: "file", format: "text", content: name });

/**
 * Puts each file back in its place. Work that was in the way is kept under a new name.
 * @param {Site} site
 * @param {Work} work
 */
export async function restoreWork(site, work) {
  // On somebody's own computer, a file from elsewhere may write only what a course has.
  /** @param {Stored} file */
  const fits = ({ path }) => site.isHosted || path === "progress.jsonl" || NOTEBOOK.test(path);
  /** @param {string} path */
  const exists = (path) => site.contents.get(site.root + path, { content: false }).catch(() => null);
  const keptAside = [];
  for (const file of work.files.filter(fits)) {
    const old = (await exists(file.path)) && (await read(site, file.path));
    if (old && PROGRESS.test(file.path)) {
      // It is only ever added to, so two of them can simply be joined.
      if (old.content.includes(file.content)) continue;
      if (!file.content.includes(old.content)) file.content = `${old.content}\n${file.content}`;
    } else if (old && gist(old) !== gist(file) && !(await isAsHandedOut(site, old))) {
      let path = old.path;
      for (let n = 1; (await exists(path)) || work.files.some((one) => one.path === path); n++) {
        path = old.path.replace(/(\.[^./]*)?$/, `.earlier-${n}$1`);
      }
      await put(site, { ...old, path });
      keptAside.push(path);
    }
    // The site's kernel has another name than an installed one.
    const kernelspec = old?.content.metadata?.kernelspec;
    if (kernelspec && file.type === "notebook") file.content.metadata = { ...file.content.metadata, kernelspec };
    // Jupyter would take the file's own word that its outputs' scripts are safe to run.
    for (const cell of file.content.cells ?? []) delete cell?.metadata?.trusted;
    await put(site, file);
  }
  if (work.name && !(await nameOf(site))) await keepName(site, work.name);
  const leftOut = work.files.filter((file) => !fits(file)).map(({ path }) => path);
  const feedback = work.feedback && work.files.length === 1 ? site.root + work.files[0].path : "";
  return { keptAside, leftOut, feedback };
}

/**
 * The whole file is checked before any of it is used.
 * @param {File} saved
 * @returns {Promise<Work>}
 */
export async function readWork(saved) {
  if (saved.size > LARGEST_FILE) throw Error(`${saved.name} is over ${LARGEST_FILE / 1e6} MB.`);
  const work = await new Response(saved).json().catch(() => null);
  if (work?.blackjack_kit_work > VERSION) throw Error("It was saved by a newer version of the course than this one.");
  /** @param {Stored} file */
  const sound = (file) =>
    typeof file?.path === "string" &&
    !file.path.split(/[/\\]/).some((part) => /^\.{0,2}$/.test(part)) &&
    (file.type === "notebook" ? Array.isArray(file.content?.cells) : file.content != null) &&
    (file.type === "notebook") === file.path.endsWith(".ipynb") &&
    (typeof file.content === "string" || !PROGRESS.test(file.path));
  if (!work?.blackjack_kit_work || !Array.isArray(work.files) || !work.files.every(sound)) {
    throw Error(`${saved.name} is not a whole file from “Hand in” or “Save all my work”. Nothing has changed.`);
  }
  return { ...work, name: typeof work.name === "string" ? work.name : "" };
}

/**
 * @param {Site} site
 * @param {string} folder
 */
async function listing(site, folder) {
  /** @type {{name: string, type: string}[]} */
  const found = (await site.contents.get((site.root + folder).replace(/\/$/, ""), { content: true })).content;
  return found.map(({ name, type }) => ({ path: folder + name, type })).filter(({ path }) => !NOT_WORK.test(path));
}

/**
 * @param {Site} site
 * @param {string} path
 * @returns {Promise<Stored>}
 */
async function read(site, path) {
  const asText = PROGRESS.test(path) || path === NAME_FILE ? { type: "file", format: "text" } : {};
  const { type, format, content } = await site.contents.get(site.root + path, { content: true, ...asText });
  return { path, type: path.endsWith(".ipynb") ? "notebook" : type, format, content };
}

/**
 * A server that is asked for a notebook checks it, and warns in the terminal. As text, it does not.
 * @param {Site} site
 * @param {string} path
 */
async function peek(site, path) {
  if (site.isHosted) return (await read(site, path)).content;
  return JSON.parse((await site.contents.get(site.root + path, { content: true, type: "file", format: "text" })).content);
}

/** @type {(site: Site, file: Stored) => Promise<void>} */
const put = (site, file) => write(site.contents, { ...file, path: site.root + file.path });

/** @param {Pick<Stored, "type" | "content">} file */
const gist = ({ type, content }) => (type === "notebook" ? wordsOf(content) : JSON.stringify(content));

/** @type {(site: Site, file: Stored) => Promise<Stored[]>} */
const unlessHandedOut = async (site, file) => ((await isAsHandedOut(site, file)) ? [] : [file]);

/**
 * Where there is no telling, a file counts as the learner's.
 * @param {Site} site
 * @param {Stored} file
 */
async function isAsHandedOut(site, file) {
  if (!site.isHosted) return file.type === "notebook" && isUntouched(file.content);
  const original = await fetchOriginal(site.jupyter, file.path);
  const content = await (file.format === "json" ? original?.json() : original?.text())?.catch(() => {});
  return content !== undefined && gist({ type: file.type, content }) === gist(file);
}

/**
 * As in classroom/editions.py, whose digest is of JSON as Python writes it.
 * @param {NotebookFile} notebook
 */
async function isUntouched({ cells, metadata }) {
  /** @param {string} text */
  const quoted = (text) =>
    JSON.stringify(text).replace(/[^ -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const said = cells.flatMap(({ cell_type, source }) => {
    const text = [source].flat().join("").trim();
    return text ? [`[${quoted(cell_type)}, [${text.split(/\r?\n/).map(quoted).join(", ")}]]`] : [];
  });
  const digest = await crypto.subtle?.digest("SHA-256", new TextEncoder().encode(`[${said.join(", ")}]`));
  const bytes = [...new Uint8Array(digest ?? [])].slice(0, 8);
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("") === metadata.blackjack_kit?.edition;
}

/**
 * Whether "Save all my work" would take this file.
 * @param {Site} site
 * @param {string} path
 */
export async function isWork(site, path) {
  if (NOT_WORK.test(path)) return false;
  if (PROGRESS.test(path)) return true;
  const file = await read(site, path);
  return file.type !== "directory" && !(await isAsHandedOut(site, file));
}
