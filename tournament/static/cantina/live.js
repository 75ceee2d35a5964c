// Live parts of a page (the `live` tag). The server's stream wakes them, and without it they poll.
// They never change under a finger, and they say when they are out of touch.
"use strict";

{
  const isPoll = (event) => event.detail.requestConfig.elt.hasAttribute("data-live");
  const spoken = () => [...document.querySelectorAll("[data-announce]")].map((part) => part.textContent.trim()).join(" ");
  let lastSpoken = spoken();

  const ADDRESS = document.querySelector("meta[name=live-stream]")?.content;
  const SILENCE_MS = 40_000; // The stream has a heartbeat, so after this long it is dead.
  const REFUSED_MS = 10_000;
  const HIDDEN_MS = 10_000; // A hidden tab holds no stream, and asks only to keep the news in its title fresh.
  const PUSHED_MS = 300_000; // For the little that changes by the clock alone.
  const [TAPPING_MS, TYPING_MS] = [2500, 15_000]; // For how long a page holds still after each.
  let touchedAt = Date.now();
  let stream, pushed, relisten, rewake;
  // How many calls to look again have come, had come when the latest request left, and have been answered.
  let calls = 0, askedFor = 0, answered = 0, askedAt = Date.now();

  function listen() {
    stream?.close();
    clearTimeout(relisten);
    pushed = false;
    if (!ADDRESS || document.hidden || !document.querySelector("[data-live]")) return;
    const listenAgainIn = (ms) => {
      clearTimeout(relisten);
      relisten = setTimeout(listen, ms);
    };
    listenAgainIn(SILENCE_MS);
    stream = new EventSource(ADDRESS);
    stream.addEventListener("heartbeat", () => listenAgainIn(SILENCE_MS));
    stream.onmessage = () => {
      pushed = true;
      listenAgainIn(SILENCE_MS);
      wake();
    };
    stream.onerror = () => {
      pushed = false;
      if (stream.readyState === EventSource.CLOSED) listenAgainIn(REFUSED_MS);
    };
  }

  function wake() {
    calls += 1;
    catchUp();
  }

  // A page that polls slowly may be open on every phone in the room, so it spaces out its requests in a rush.
  function catchUp() {
    clearTimeout(rewake);
    const parts = [...document.querySelectorAll("[data-live]")];
    const rest = askedFor ? askedAt + (parts[0]?.dataset.every - 1) * 250 - Date.now() : 0;
    rewake = setTimeout(() => parts.forEach((part) => htmx.trigger(part, "wake")), Math.max(0, rest));
  }

  function isDue() {
    const waited = Date.now() - askedAt;
    return document.hidden ? waited > HIDDEN_MS : !pushed || calls > answered || waited > PUSHED_MS;
  }

  function inUse(part) {
    const typing = document.activeElement.matches("input:not([type=checkbox], [type=radio]), select, textarea");
    const rested = Date.now() - touchedAt;
    return (
      (typing && part.contains(document.activeElement) && rested < TYPING_MS) ||
      (part.querySelector("form[data-edited]") && rested < TAPPING_MS) ||
      part.querySelector("form[aria-busy], .htmx-request") ||
      document.querySelector("dialog[open]")
    );
  }

  // A form is known again by its address and its hidden fields, less those that differ at each drawing.
  function placeOf(form) {
    const hidden = form.querySelectorAll("[type=hidden]:not([name=csrfmiddlewaretoken], [name=key])");
    return JSON.stringify([form.getAttribute("action"), ...[...hidden].map((field) => field.value)]);
  }

  // Gives a function that puts what has been entered back into the same forms, where a new drawing still has them.
  function keepEntries(part) {
    const isTick = (field) => field.matches("[type=checkbox], [type=radio]");
    const nameOf = (field) => `${field.name} ${isTick(field) ? field.value : ""}`;
    const fieldsOf = (form) => [...form.querySelectorAll("input:not([type=hidden], [type=file]), select, textarea")];
    const focused = document.activeElement;
    const forms = [...part.querySelectorAll("form[data-edited], form:focus-within")].map((form) => [placeOf(form), fieldsOf(form)]);
    return () => forms.forEach(([place, fields]) => {
      const twins = [...document.querySelectorAll("[data-live] form")].filter((form) => placeOf(form) === place).flatMap(fieldsOf);
      for (const field of fields) {
        const twin = twins.find((other) => nameOf(other) === nameOf(field));
        if (twin && (isTick(field) ? field.checked !== field.defaultChecked : field.value !== twin.value)) {
          Object.assign(twin, { value: field.value, checked: field.checked });
          twin.dispatchEvent(new Event("input", { bubbles: true }));
        }
        if (twin === field) twin.form.setAttribute("data-edited", "");
        if (twin?.form.hasAttribute("data-edited")) twin.closest("details")?.setAttribute("open", "");
        if (field === focused) twin?.focus({ preventScroll: true });
      }
    });
  }

  function showOffline(offline) {
    document.getElementById("offline").hidden = !offline;
  }

  document.addEventListener("input", ({ target }) => target.form?.setAttribute("data-edited", ""));
  document.addEventListener("reset", ({ target }) => target.removeAttribute("data-edited"));
  for (const touch of ["click", "keydown", "beforeinput", "focusin"]) document.addEventListener(touch, () => (touchedAt = Date.now()));

  // Set here because hx-headers would pass it on to every form inside the part.
  document.addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.elt.dataset.live) detail.headers["If-None-Match"] = detail.elt.dataset.live;
  });

  document.addEventListener("htmx:beforeRequest", (event) => {
    if (!isPoll(event)) return;
    if (!navigator.onLine) showOffline(true);
    if (!navigator.onLine || !isDue()) return event.preventDefault();
    [askedFor, askedAt] = [calls, Date.now()];
    // A call that comes while a request is under way would otherwise be dropped.
    event.detail.xhr.addEventListener("loadend", () => calls > askedFor && catchUp());
  });

  document.addEventListener("htmx:beforeSwap", (event) => {
    if (!isPoll(event)) return;
    const { xhr, target } = event.detail;
    // The reader has lost the right to this page, or it has moved: let the server say so.
    const moved = xhr.status === 200 && !xhr.getResponseHeader("ETag");
    if (moved || xhr.status === 403 || xhr.status === 404) location.replace(location.pathname + location.search);
    event.detail.isError = false;
    event.detail.shouldSwap = xhr.status === 200 && !moved && !inUse(target);
    if (event.detail.shouldSwap || xhr.status === 304) answered = askedFor;
    if (xhr.status === 200 && !event.detail.shouldSwap) document.title = new DOMParser().parseFromString(xhr.response, "text/html").title;
    if (!event.detail.shouldSwap) return;
    document.addEventListener("htmx:afterSwap", keepEntries(target), { once: true });
    const open = [...target.querySelectorAll("details[id][open]")].map((details) => details.id);
    const reopen = () => open.forEach((id) => document.getElementById(id)?.setAttribute("open", ""));
    document.addEventListener("htmx:afterSwap", reopen, { once: true });
  });

  document.addEventListener("htmx:beforeOnLoad", ({ detail }) => showOffline(detail.xhr.status >= 500));
  document.addEventListener("htmx:sendError", () => showOffline(true));
  document.addEventListener("htmx:timeout", () => showOffline(true));

  // A live region that is itself replaced is not read out, so its words are copied to one that stays.
  document.addEventListener("htmx:afterSettle", ({ detail }) => {
    // The answer to a tap may be older than a call that came meanwhile.
    if (pushed && !detail.requestConfig?.elt.hasAttribute("data-live")) wake();
    if (spoken() !== lastSpoken) document.getElementById("announcer").textContent = lastSpoken = spoken();
  });

  function resume() {
    listen();
    wake();
  }

  document.addEventListener("cantina:changed", wake);
  document.addEventListener("visibilitychange", resume);
  window.addEventListener("online", resume);
  window.addEventListener("pageshow", ({ persisted }) => (persisted ? resume() : listen()));
  window.addEventListener("pagehide", () => stream?.close());
}
