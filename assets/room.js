// Comforts for the reading room. Every page works without them.

const POLL_MILLISECONDS = 600;
const PATIENCE_MILLISECONDS = 700;
const NO_ANSWER = "Firsthand does not answer. Start it again, and open the link that it prints.";

/**
 * Fetches one of the room's pages. Throws what the server said if it refused.
 * @param {string} address
 * @param {RequestInit} [request]
 */
async function load(address, request) {
  const response = await fetch(address, request).catch(() => {
    throw new Error(NO_ANSWER);
  });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!response.ok) throw new Error((page.getElementById("refusal") ?? page.body).textContent ?? NO_ANSWER);
  return { page, address: new URL(response.url) };
}

/**
 * Says inside an element why something failed.
 * @param {Element} place
 * @param {unknown} error
 */
function complain(place, error) {
  place.querySelector(".complaint")?.remove();
  const textContent = error instanceof Error ? error.message : String(error);
  place.append(Object.assign(document.createElement("p"), { className: "complaint", role: "alert", textContent }));
}

/**
 * Shows the forms of a correction over the page that has the mistake.
 * @param {string} address
 */
async function openDialog(address) {
  const close = Object.assign(document.createElement("button"), { className: "close", textContent: "Close" });
  const dialog = Object.assign(document.createElement("dialog"), { ariaLabel: "Correction" });
  close.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  try {
    dialog.append(...((await load(address)).page.querySelector("main")?.children ?? []));
  } catch (error) {
    complain(dialog, error);
  }
  dialog.append(close);
  document.querySelector("dialog")?.remove();
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * Carries what the reader has written for a memo over to the page that replaces this one.
 * @param {Document} page
 */
function keepConclusion(page) {
  const [typed, fresh] = [document, page].map((each) => each.querySelector("details.memo")?.querySelector("textarea"));
  if (!typed?.value || !fresh) return;
  fresh.value = typed.value;
  fresh.closest("details")?.setAttribute("open", "");
}

/**
 * Sends a correction and shows the page again where the reader was. A refusal keeps what was typed.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function correct(form, button) {
  const fields = [...new FormData(form, button)].map(([name, value]) => [name, String(value)]);
  form.ariaBusy = "true";
  try {
    const { page, address } = await load(form.action, { method: "POST", body: new URLSearchParams(fields) });
    const top = address.pathname === location.pathname ? scrollY : 0;
    document.title = page.title;
    keepConclusion(page);
    document.body.replaceChildren(...page.body.children);
    history.replaceState(null, "", address);
    scrollTo({ top });
    /** @type {HTMLElement | null} */ (document.querySelector(".toast"))?.focus({ preventScroll: true });
  } catch (error) {
    complain(form, error);
  }
  form.ariaBusy = null;
}

/** Keeps the list of uploads fresh while one is running. */
async function watchUploads() {
  if (document.querySelector("#uploads[data-running]")) await showUploads();
}

/**
 * Shows how the uploads are going, and leaves the forms as they are.
 * @param {RequestInit} [request] One that starts another.
 */
async function showUploads(request) {
  const shown = /** @type {HTMLElement} */ (document.getElementById("uploads"));
  try {
    const fresh = (await load("add", request)).page.getElementById("uploads");
    if (fresh && !fresh.isEqualNode(shown)) {
      shown.replaceChildren(...fresh.childNodes);
      shown.toggleAttribute("data-running", fresh.hasAttribute("data-running"));
    }
    setTimeout(watchUploads, POLL_MILLISECONDS);
  } catch (error) {
    complain(shown, error);
  }
}

/**
 * Sends files as soon as they are chosen, or dropped anywhere on the page.
 * @param {HTMLFormElement} form
 */
function acceptFiles(form) {
  const input = /** @type {HTMLInputElement} */ (form.elements.namedItem("file"));
  const send = async () => {
    const bytes = [...(input.files ?? [])].reduce((sum, file) => sum + file.size, 0);
    if (bytes > Number(form.dataset.mostBytes)) return complain(form, form.dataset.tooLarge);
    if (!input.files?.length) return;
    const body = new FormData(form);
    form.reset();
    form.ariaBusy = "true";
    await showUploads({ method: "POST", body });
    form.ariaBusy = null;
  };
  input.addEventListener("change", send);
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    form.classList.add("ready");
  });
  document.addEventListener("dragleave", () => form.classList.remove("ready"));
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    form.classList.remove("ready");
    if ([...event.dataTransfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory)) {
      complain(form, "Drop the files that are in the folder, or a ZIP archive of it.");
      return;
    }
    input.files = event.dataTransfer.files;
    send();
  });
}

/** Offers to make a statement of the words that are selected in an article. */
function offerStatement() {
  document.querySelector(".offer")?.remove();
  const selection = getSelection();
  if (!selection?.rangeCount) return;
  const range = selection.getRangeAt(0).cloneRange();
  const start = range.startContainer instanceof Element ? range.startContainer : range.startContainer.parentElement;
  const paragraph = start?.closest(".paragraph > p");
  if (!paragraph) return;
  // Past its paragraph, a selection takes in the margins.
  if (!paragraph.contains(range.endContainer)) range.setEnd(paragraph, paragraph.childNodes.length);
  const [form, words] = [paragraph.closest("[data-form]")?.getAttribute("data-form"), range.toString().trim()];
  if (!words) return;
  const href = `${form}&${new URLSearchParams({ words })}`;
  const offer = Object.assign(document.createElement("a"), { href, textContent: "Add the selection as a statement" });
  offer.className = "offer toast";
  offer.toggleAttribute("data-dialog");
  // A press would otherwise clear the selection, and the offer with it, before the click.
  offer.addEventListener("mousedown", (event) => event.preventDefault());
  document.querySelector("main")?.append(offer);
}

/** Says why the next page is slow, if it is: a story's claims are worked out when it is first opened. */
function showWaitSoon() {
  const toast = Object.assign(document.createElement("p"), { className: "toast", role: "status" });
  toast.append("Putting the claims to every passage", document.createElement("progress"));
  const timer = setTimeout(() => document.body.append(toast), PATIENCE_MILLISECONDS);
  const forget = () => {
    clearTimeout(timer);
    toast.remove();
  };
  addEventListener("pagehide", forget, { once: true });
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest('a[href^="story?"], a[href^="article?"]');
  if (link && !event.metaKey && !event.ctrlKey && !event.shiftKey && !link.matches('[href*="#"]')) showWaitSoon();
});

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[data-dialog]");
  if (!(link instanceof HTMLAnchorElement) || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  openDialog(link.href);
});

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.matches('[action="ask"]')) showWaitSoon();
  if (!form.matches('[action="correct"], [action="undo"], [action="remove"]')) return;
  event.preventDefault();
  if (!form.ariaBusy) correct(form, event.submitter);
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.querySelector(".toast")?.remove();
  if (event.key !== "/" || document.activeElement?.matches("input, textarea, select")) return;
  event.preventDefault();
  /** @type {HTMLElement | null} */ (document.querySelector('input[type="search"]'))?.focus();
});

document.addEventListener("selectionchange", offerStatement);

const files = document.getElementById("files");
if (files instanceof HTMLFormElement) acceptFiles(files);
watchUploads();
