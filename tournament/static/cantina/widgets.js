// Countdowns, copy and print buttons, the menu, and lists that narrow as you type.
"use strict";

{
  const ENDING_SECONDS = 300;
  const deadlines = new WeakMap();

  function clockFace(seconds) {
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    const two = (number) => String(number).padStart(2, "0");
    return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
  }

  // The server says how long is left, because a phone's own clock may be minutes out.
  function tick() {
    for (const timer of document.querySelectorAll("[data-seconds-left]")) {
      if (!deadlines.has(timer)) deadlines.set(timer, Date.now() + timer.dataset.secondsLeft * 1000);
      const left = Math.max(0, Math.ceil((deadlines.get(timer) - Date.now()) / 1000));
      timer.textContent = left ? clockFace(left) : timer.dataset.over;
      timer.classList.toggle("is-ending", left <= ENDING_SECONDS);
      timer.classList.toggle("is-over", !left);
    }
  }

  async function copy(button) {
    const source = button.parentElement.querySelector("code");
    getSelection().selectAllChildren(source);
    // Browsers offer the clipboard only over HTTPS, and a club's own network often has none.
    if (navigator.clipboard) await navigator.clipboard.writeText(source.textContent);
    else document.execCommand("copy");
    const label = button.querySelector("span");
    label.textContent = document.getElementById("announcer").textContent = button.dataset.copied;
    setTimeout(() => (label.textContent = button.dataset.copy), 2000);
  }

  function narrow(search) {
    const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
    const wanted = plain(search.value.trim());
    for (const item of document.querySelectorAll(search.dataset.filter)) {
      item.hidden = !plain(item.dataset.name ?? item.textContent).includes(wanted);
    }
  }

  // A date and time with no zone is read by the reader's own clock.
  function addOwnTime(time) {
    const [moment, wall] = [new Date(time.dateTime), new Date(time.dataset.wall)];
    time.removeAttribute("data-wall");
    if (Math.abs(moment - wall) < 60_000) return;
    const day = moment.getDate() === wall.getDate() ? {} : { weekday: "short" };
    const own = moment.toLocaleString(document.documentElement.lang, { ...day, hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
    const note = Object.assign(document.createElement("small"), { className: "nowrap", textContent: time.dataset.yours.replace("{}", own) });
    time.append(" ", note);
  }

  function start() {
    tick();
    document.querySelectorAll("time[data-wall]").forEach(addOwnTime);
    for (const part of document.querySelectorAll("[data-needs-script]")) part.hidden = false;
    for (const link of document.querySelectorAll("[data-mine]")) document.querySelector(link.hash)?.classList.add("mine");
    document.querySelectorAll("[data-filter]").forEach(narrow);
  }

  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-copy]")) copy(target.closest("[data-copy]"));
    if (target.closest("[data-print]")) print();
    if (target.closest("[data-back]")) history.back();
    if (!target.closest(".menu")) document.querySelector(".menu[open]")?.removeAttribute("open");
  });

  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") document.querySelector(".menu[open] > summary")?.click();
  });

  document.addEventListener("input", ({ target }) => {
    if (target.dataset.filter) narrow(target);
  });

  document.addEventListener("htmx:afterSwap", start);
  setInterval(tick, 500);
  start();
}
