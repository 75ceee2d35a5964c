// Nobody scrolls a projector. Its list shrinks until it fits or would be too small to read, and then turns pages.
"use strict";

{
  const SIZES = [1, 0.9, 0.8, 0.72, 0.65];
  const SECONDS_A_PAGE = 10;
  const SMALLEST_SCREEN = 700;
  let turned = 0;

  const fits = () => document.querySelector("main").getBoundingClientRect().bottom + scrollY <= innerHeight + 1;

  function show(items, from, to) {
    items.forEach((item, index) => (item.hidden = index < from || index >= to));
  }

  // Where the page that begins at `from` ends. Names differ in length, so each page is measured.
  function endOfPage(items, from) {
    let [most, tooMany] = [from + 1, Math.min(items.length, from + 400) + 1];
    while (tooMany - most > 1) {
      const middle = (most + tooMany) >> 1;
      show(items, from, middle);
      if (fits()) most = middle;
      else tooMany = middle;
    }
    return most;
  }

  let turn = () => {};

  function layOut() {
    const list = document.querySelector("[data-paged]");
    const label = document.getElementById("page-number");
    turn = () => {};
    if (!list) return;
    const items = [...list.children];
    show(items, 0, items.length);
    label.textContent = list.style.fontSize = "";
    if (innerWidth < SMALLEST_SCREEN) return; // A phone, which somebody is holding.
    for (const size of SIZES) {
      list.style.fontSize = `${size}em`;
      if (fits()) return;
    }
    label.textContent = label.dataset.words;
    const starts = [0];
    while (starts.at(-1) < items.length) starts.push(endOfPage(items, starts.at(-1)));
    turn = () => {
      const pages = starts.length - 1;
      const page = turned % pages;
      show(items, starts[page], starts[page + 1]);
      label.textContent = label.dataset.words.replace("{page}", page + 1).replace("{pages}", pages);
    };
    turn();
  }

  function turnBy(pages) {
    turned = Math.max(0, turned + pages);
    turn();
  }

  // The first arrow key stops the pages from turning by themselves.
  const timer = setInterval(() => turnBy(1), SECONDS_A_PAGE * 1000);
  document.addEventListener("keydown", ({ key }) => {
    const pages = { ArrowRight: 1, ArrowLeft: -1 }[key];
    if (!pages) return;
    clearInterval(timer);
    turnBy(pages);
  });
  document.addEventListener("htmx:afterSettle", layOut);
  window.addEventListener("resize", layOut);
  window.addEventListener("load", layOut);
  layOut();
}
