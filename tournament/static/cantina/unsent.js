// Forms that are kept on the phone until Cantina has answered them (the `keep_unsent` tag, and pages/unsent.py).
// They lie in localStorage, since a service worker needs HTTPS and a club's laptop has none.
"use strict";

{
  const PREFIX = "cantina.unsent.";
  const [PATIENCE_MS, RETRY_MS] = [8000, 4000];
  const HOUR_MS = 3_600_000;
  const board = document.getElementById("unsent");
  const underWay = new Set();
  const sent = [];
  let flushing = false, shown = "[]";

  // A browser that refuses storage posts its forms in the ordinary way.
  function storing(work) {
    try {
      return work();
    } catch {
      return null;
    }
  }

  const read = (id) => storing(() => JSON.parse(localStorage.getItem(id)));
  const write = (entry) => storing(() => localStorage.setItem(entry.id, JSON.stringify(entry)) ?? entry);
  const isKept = (entry) => read(entry.id)?.at === entry.at;
  const drop = (entry) => isKept(entry) && localStorage.removeItem(entry.id);

  function entries() {
    const ids = storing(() => Object.keys(localStorage).filter((id) => id.startsWith(PREFIX))) ?? [];
    return ids.map(read).filter(Boolean).sort((one, other) => one.at - other.at);
  }

  // An entry replaces an earlier one with the same id, which it corrects. A form with a key adds something each time.
  const idOf = (marked, form) => `${PREFIX}${addressOf(form).pathname} ${marked.id} ${form.elements.key?.value ?? ""}`;
  const addressOf = (form) => new URL(form.getAttribute("action") ?? "", location.href);

  function keep(marked, form, button) {
    const fields = [...new FormData(form), ...(button?.name ? [[button.name, button.value]] : [])];
    const [id, address] = [idOf(marked, form), addressOf(form)];
    const { keep: label, keepBy: by, keepHours: hours } = marked.dataset;
    const names = [...form.querySelectorAll("[data-player]:checked")].map((box) => box.dataset.player).join(", ");
    const to = address.pathname + address.search;
    return write({ id, to, fields, by, hours, label: names ? `${label} · ${names}` : label, at: Date.now() });
  }

  // Null if Cantina was not reached, or asks to be tried later.
  async function post(entry, headers) {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
    underWay.add(entry.id);
    try {
      headers["Cantina-Entered-By"] = entry.by;
      const body = new URLSearchParams(entry.fields);
      const answer = await fetch(entry.to, { method: "POST", body, headers, signal: patience.signal });
      if (!answer.headers.has("Cantina-Entered-By") || answer.status > 500 || answer.status === 429) return null;
      if (answer.headers.get("Content-Type") === "application/json") return await answer.json();
      return { refused: true, asksAgain: answer.ok, words: reasonIn(await answer.text()) };
    } catch {
      return null;
    } finally {
      clearTimeout(timer);
      underWay.delete(entry.id);
    }
  }

  function reasonIn(html) {
    const page = new DOMParser().parseFromString(html, "text/html");
    page.querySelectorAll("[hidden], .button, script").forEach((part) => part.remove());
    const reasons = [...page.querySelectorAll("main [role=alert], main .errorlist, [data-reason]")];
    const words = (reasons.length ? reasons : [page.querySelector("h1") ?? page.body]).map((part) => part.textContent);
    return [...new Set(words)].join(" ").replace(/\s+/g, " ").trim();
  }

  async function sendNow(entry, form, button) {
    form.setAttribute("aria-busy", "true");
    button?.classList.add("is-busy");
    const answer = await post(entry, {});
    if (answer) drop(entry);
    if (answer?.onward) return goTo(new URL(answer.onward, location.href));
    form.removeAttribute("aria-busy");
    button?.classList.remove("is-busy");
    if (answer) return postPlainly(entry);
    if (form.elements.key) startAfresh(form);
    show({ scroll: true });
  }

  function goTo(address) {
    const here = address.pathname + address.search === location.pathname + location.search;
    if (here && !address.hash) return location.replace(address);
    location.assign(address);
    if (here) location.reload();
  }

  // So that the server's own page says what is wrong, with the form filled in.
  function postPlainly({ to, fields }) {
    const form = Object.assign(document.createElement("form"), { method: "post", action: to, hidden: true });
    for (const [name, value] of fields) form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    HTMLFormElement.prototype.submit.call(document.body.appendChild(form));
  }

  function startAfresh(form) {
    form.reset();
    form.elements.key.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
    form.querySelector("[data-player]")?.dispatchEvent(new Event("input", { bubbles: true }));
  }

  // One at a time, so that they arrive in the order in which they were entered.
  async function flush() {
    if (flushing) return;
    flushing = true;
    for (const entry of entries()) {
      if (entry.refused || underWay.has(entry.id) || !isKept(entry)) continue;
      const waited = Math.max(0, Date.now() - entry.at);
      const stale = entry.hours && waited > entry.hours * HOUR_MS;
      const answer = stale ? { refused: true } : await post(entry, { "Cantina-Waited": Math.round(waited / 1000) });
      if (!answer) break;
      if (!isKept(entry)) continue;
      if (answer.refused) write({ ...entry, ...answer });
      else finish(entry, answer);
    }
    flushing = false;
    show();
  }

  function finish(entry, { words }) {
    drop(entry);
    sent.push({ label: entry.label, words, sent: true });
    for (const form of document.querySelectorAll("[data-live] form[data-keep]")) if (idOf(form, form) === entry.id) form.reset();
    document.dispatchEvent(new Event("cantina:changed"));
  }

  function show({ scroll } = {}) {
    const all = [...sent, ...entries().filter((entry) => !underWay.has(entry.id) || shown.includes(entry.at))];
    if (JSON.stringify(all) !== shown) {
      shown = JSON.stringify(all);
      board.replaceChildren(...all.map(noticeOf));
      board.hidden = !all.length;
      document.getElementById("announcer").textContent = [...board.querySelectorAll("p")].map((p) => p.textContent).join(" ");
    }
    if (scroll) board.scrollIntoView({ block: "center" });
  }

  function noticeOf(entry) {
    const kind = entry.sent ? "sent" : entry.refused ? "refused" : "waiting";
    const notice = document.getElementById(`unsent-${kind}`).content.firstElementChild.cloneNode(true);
    const on = (button, act) => notice.querySelector(button)?.addEventListener("click", () => (act(), show()));
    notice.querySelector("[data-label]").textContent = entry.label;
    if (entry.words) notice.querySelector("[data-words]").textContent = entry.words;
    notice.querySelector(entry.asksAgain ? "[data-again]" : "[data-reopen]")?.remove();
    on("[data-discard]", () => drop(entry));
    on("[data-again]", () => write({ ...entry, refused: false, words: "", hours: "" }) && flush());
    on("[data-reopen]", () => (drop(entry), postPlainly(entry)));
    return notice;
  }

  // After forms.js has asked any question, and before it holds the form. Keeping score needs a connection anyway.
  document.body.addEventListener("submit", (event) => {
    const { target: form, submitter: button } = event;
    const entry = form.dataset.keep && !button?.formNoValidate && keep(form, form, button);
    if (!entry) return;
    event.preventDefault();
    sendNow(entry, form, button);
  });

  // A button that redraws only itself, such as a name at the door.
  for (const failure of ["htmx:sendError", "htmx:timeout"]) {
    document.addEventListener(failure, ({ detail: { elt: button } }) => {
      if (button.dataset.keep && keep(button, button.form, button)) show({ scroll: true });
    });
  }

  document.addEventListener("htmx:afterOnLoad", ({ detail: { requestConfig: { elt: button } } }) => {
    const overtaken = button.dataset.keep && entries().find(({ id }) => id.endsWith(` ${button.id} `));
    if (!overtaken) return;
    drop(overtaken);
    show();
  });

  window.addEventListener("storage", () => show());
  window.addEventListener("online", flush);
  window.addEventListener("pageshow", () => (show(), flush()));
  setInterval(flush, RETRY_MS);
}
