// Search, zoom and dragging. Every link in the atlas works without this.
"use strict";
const bar = document.getElementById("bar");
const box = bar.querySelector("input");
const results = bar.querySelector("ul");

// Pages. A large atlas has each folded up in a noscript element.

const pages = Array.from(document.querySelectorAll("main > *"), element =>
  ({element, markup: element.localName === "noscript" ? element.textContent : element.outerHTML}));

function parsed(markup) {
  const holder = document.createElement("template");
  holder.innerHTML = markup;
  return holder.content;
}

function unfold(page) {
  if (page?.element.localName === "noscript" && page.element.isConnected)
    page.element.replaceWith(parsed(page.markup));
}

function elementCalled(id) {
  if (id && !document.getElementById(id))
    unfold(pages.find(page => page.markup.includes(` id="${id}"`)));
  return document.getElementById(id);
}

// Search

const plain = text => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
const escaped = text => text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;");
let entries;

// A room's own words count, and not the names of its neighbours and contents.
function entriesOf({markup}) {
  const wordsOf = part => plain(part.replace(/<[^>]*>/g, " ").replaceAll("&quot;", '"'));
  const place = markup.match(/<h2>[^<]*/)?.[0].slice(4);
  return Array.from(markup.matchAll(/<article [^>]*?id="([^"]*)"[^>]*>(<h4>.*?<\/h4>)(.*?)<\/article>/gs),
    ([, id, heading, rest]) => ({
      id, place, heading, name: wordsOf(heading),
      text: wordsOf(heading + rest.replace(/<(figure|dl)\b.*?<\/\1>|<a .*?<\/a>/gs, "")),
    }));
}

function resultRow(tag, text) {
  const row = results.appendChild(document.createElement("li")).appendChild(document.createElement(tag));
  row.textContent = text;
  return row;
}

function search() {
  const most = 100;
  entries ??= pages.flatMap(entriesOf);
  const words = escaped(plain(box.value)).split(/\s+/).filter(Boolean);
  results.replaceChildren();
  results.hidden = words.length === 0;
  if (results.hidden)
    return;
  const holds = text => words.every(word => text.includes(word));
  const found = entries.filter(entry => holds(entry.name))
    .concat(entries.filter(entry => !holds(entry.name) && holds(entry.text)));
  for (const {id, place, heading} of found.slice(0, most)) {
    const title = parsed(heading).firstChild;
    const link = resultRow("a", title.firstChild.textContent);
    link.href = "#" + id;
    link.appendChild(document.createElement("small")).textContent =
      [parsed(place), title.querySelector(".key")].filter(Boolean).map(part => part.textContent).join(" · ");
  }
  if (found.length === 0 || found.length > most)
    resultRow("span", found.length === 0 ? results.dataset.none : results.dataset.more);
}

box.hidden = false;
box.addEventListener("input", search);
box.addEventListener("focus", () => box.value && search());
bar.addEventListener("keydown", event => {
  const stops = [box, ...results.querySelectorAll("a")];
  const step = {ArrowDown: 1, ArrowUp: -1}[event.key];
  if (step) {
    stops[stops.indexOf(event.target) + step]?.focus();
    event.preventDefault();
  } else if (event.key === "Enter" && event.target === box) {
    stops[1]?.click();
  } else if (event.key === "Escape") {
    box.focus();
    results.hidden = true;
  }
});

// Plans

function centre(shape) {
  const sheet = shape.closest(".sheet");
  const inner = shape.getBoundingClientRect();
  const outer = sheet.getBoundingClientRect();
  sheet.scrollBy(inner.x + inner.width / 2 - outer.x - outer.width / 2,
                 inner.y + inner.height / 2 - outer.y - outer.height / 2);
}

function markOnPlan(shape) {
  document.querySelector(".here")?.classList.remove("here");
  shape?.classList.add("here");
  if (shape)
    centre(shape);
}

function equip(plan) {
  const sheet = plan.firstChild;
  const svg = sheet.firstChild;
  const size = svg.viewBox.baseVal;
  const width = () => svg.getBoundingClientRect().width;
  const fitting = () => Math.min(sheet.clientWidth, sheet.clientHeight * size.width / size.height) - 2;
  const resize = pixels => {
    const across = (sheet.scrollLeft + sheet.clientWidth / 2) / sheet.scrollWidth;
    const down = (sheet.scrollTop + sheet.clientHeight / 2) / sheet.scrollHeight;
    svg.style.width = Math.max(100, Math.min(pixels, 3 * size.width)) + "px";
    sheet.scrollTo(across * sheet.scrollWidth - sheet.clientWidth / 2, down * sheet.scrollHeight - sheet.clientHeight / 2);
  };
  const tools = plan.appendChild(document.querySelector("template").content.firstChild.cloneNode(true));
  const [place, smaller, larger, fit] = tools.children;
  smaller.onclick = () => resize(width() / 1.4);
  larger.onclick = () => resize(width() * 1.4);
  fit.onclick = () => resize(fitting());

  let dragged = 0;
  svg.ondragstart = () => false;
  svg.onpointerdown = () => { dragged = 0; };
  svg.onclick = () => dragged < 5; // a drag is not a click
  svg.onpointermove = event => {
    if (event.pointerType === "mouse" && event.buttons === 1) {
      dragged += Math.abs(event.movementX) + Math.abs(event.movementY);
      sheet.scrollBy(-event.movementX, -event.movementY);
    }
    const origin = plan.parentNode.dataset;
    const cellUnits = 20;
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
    if (origin.x)
      place.value = `${+origin.x + Math.floor(point.x / cellUnits)}, ${+origin.y + Math.floor(point.y / cellUnits)}`;
  };
  svg.onpointerleave = () => { place.value = ""; };
  const first = svg.querySelector(".start") ?? svg.querySelector(".boxes a") ?? svg;
  centre(first);
}

function arrive() {
  const target = elementCalled(location.hash.slice(1));
  // The browser looked for it while it was still folded up.
  if (target && !target.matches(":target"))
    location.replace(location.hash);
  const page = target?.closest(".page") ?? document.getElementById("contents");
  const heading = page.querySelector("h2");
  document.title = (heading ? heading.textContent + " – " : "") + bar.firstChild.textContent;
  for (const plan of page.querySelectorAll(".plan:not(:has(.tools))"))
    equip(plan);
  const isShape = target instanceof SVGElement;
  markOnPlan(isShape ? target : target && document.getElementById(target.id + "~plan"));
  if (isShape)
    target.closest(".plan").scrollIntoView({block: "center"});
}

document.addEventListener("click", event => {
  if (event.target !== box)
    results.hidden = true;
  elementCalled(event.target.closest("a")?.getAttribute("href").slice(1));
  // Showing a room on the plan beside it need not scroll its text away.
  const key = event.target.closest("a.key");
  if (key) {
    const shape = document.getElementById(key.hash.slice(1));
    event.preventDefault();
    markOnPlan(shape);
    shape.closest(".plan").scrollIntoView({block: "nearest"});
  }
});
addEventListener("beforeprint", () => document.querySelector("#contents").checkVisibility() && pages.forEach(unfold));
addEventListener("hashchange", arrive);
arrive();
