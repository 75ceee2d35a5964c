// Gives the result a row for each name that is ticked or typed. Without it, saving once brings up the rows.
"use strict";

{
  const form = document.querySelector("[data-log-game]");
  const list = form.querySelector("[data-podium] ol");
  const model = form.querySelector("[data-podium] template").content.firstElementChild;

  function rowFor(name, seat, seats) {
    const row = model.cloneNode(true);
    for (const part of row.querySelectorAll("input, label, button")) {
      for (const { name: key, value } of [...part.attributes]) {
        part.setAttribute(key, value.replace(/_0$/, `_${seat}`).replace("{}", () => name));
      }
    }
    row.querySelector("input").max = seats;
    row.querySelector("bdi").textContent = name;
    return row;
  }

  function showRows() {
    const ticked = [...form.querySelectorAll("[data-player]:checked")].map((box) => box.dataset.player);
    const guests = form.elements.guests.value.split("\n").map((line) => line.normalize().trim().replace(/\s+/g, " "));
    const names = [...ticked, ...guests.filter(Boolean)];
    if (names.length && names.join("\n") === form.elements.rows.value) return;
    form.elements.rows.value = names.join("\n");
    list.replaceChildren(...names.map((name, seat) => rowFor(name, seat, names.length)));
    list.dispatchEvent(new Event("input", { bubbles: true }));
  }

  form.addEventListener("input", ({ target }) => target.matches("[data-player], [name=guests]") && showRows());
  window.addEventListener("pageshow", showRows);
}
