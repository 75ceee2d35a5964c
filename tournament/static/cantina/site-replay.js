// The replay of an exported site. Every board is in the page already, so it needs no server.
"use strict";

{
  const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };

  const { lines, boards } = JSON.parse(document.getElementById("boards").textContent);
  const [board, list, slider] = ["board", "moves", "slider"].map((id) => document.getElementById(id));
  const moves = [...list.querySelectorAll("a")];
  const last = boards.length - 1;
  let at;

  function show(number) {
    at = Math.max(0, Math.min(last, number));
    const move = moves[at - 1];
    board.innerHTML = boards[at].map((line) => lines[line]).join("\n");
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    move?.setAttribute("aria-current", "step");
    list.scrollTo({ top: move ? move.offsetTop - (list.clientHeight - move.offsetHeight) / 2 : 0 });
    slider.value = at;
    for (const caption of document.querySelectorAll("[data-caption]")) {
      caption.textContent = move ? move.querySelector("span").textContent : list.dataset.start;
    }
    history.replaceState(null, "", `#move-${at}`);
  }

  const go = (direction) => show({ first: 0, previous: at - 1, next: at + 1, last }[direction]);
  const followAddress = () => show(Number(location.hash.match(/^#move-(\d+)$/)?.[1] ?? 1));

  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-go]");
    if (button) go(button.dataset.go);
  });

  document.addEventListener("keydown", (event) => {
    if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey || event.target === slider) return;
    event.preventDefault();
    go(KEYS[event.key]);
  });

  slider.addEventListener("input", () => show(Number(slider.value)));
  addEventListener("hashchange", followAddress);
  document.querySelector(".analysis-controls").hidden = false;
  followAddress();
}
