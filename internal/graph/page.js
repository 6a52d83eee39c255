const all = (selector) => [...document.querySelectorAll(selector)];
const [svg] = all("svg"), [view] = all("main"), find = document.getElementById("find");
const nodes = all(".node"), rows = all("details"), links = all("[data-from]");
const size = svg.viewBox.baseVal;
let scale = 1, chosen = -1;

function zoom(to) {
  const x = (view.scrollLeft + view.clientWidth / 2) / scale, y = (view.scrollTop + view.clientHeight / 2) / scale;
  scale = Math.min(2, Math.max(to, fitting()));
  svg.style.width = size.width * scale + "px";
  svg.style.height = size.height * scale + "px";
  view.scrollTo(x * scale - view.clientWidth / 2, y * scale - view.clientHeight / 2);
}

function fitting() {
  return Math.min(1, (view.clientWidth - 4) / size.width, (view.clientHeight - 4) / size.height);
}

// paint fades all but the chosen node and its neighbours, or else all but what was found.
function paint() {
  const near = new Set([chosen]);
  for (const link of links) {
    const from = +link.dataset.from, to = +link.dataset.to, touches = from === chosen || to === chosen;
    if (touches) near.add(from).add(to);
    link.classList.toggle("dim", chosen >= 0 ? !touches : rows[from].hidden || rows[to].hidden);
  }
  nodes.forEach((node, i) => {
    node.classList.toggle("dim", chosen >= 0 ? !near.has(i) : rows[i].hidden);
    node.classList.toggle("chosen", i === chosen);
    rows[i].open = i === chosen;
  });
}

function choose(i) {
  chosen = i;
  paint();
  if (i < 0) return;
  rows[i].hidden = false;
  rows[i].scrollIntoView({ block: "nearest" });
  zoom(Math.max(scale, 0.8));
  nodes[i].scrollIntoView({ block: "center", inline: "center" });
}

rows.forEach((row, i) => row.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link && !event.target.closest("summary")) return;
  event.preventDefault();
  choose(link ? +link.hash.slice(2) : i === chosen ? -1 : i);
}));
view.addEventListener("click", (event) => choose(nodes.indexOf(event.target.closest(".node"))));
addEventListener("keydown", (event) => event.key === "Escape" && choose(-1));
find.addEventListener("input", () => {
  const words = find.value.toLowerCase().split(" ");
  for (const row of rows) {
    const text = (row.firstChild.textContent + (row.querySelector("p")?.textContent ?? "")).toLowerCase();
    row.hidden = !words.every((word) => text.includes(word));
  }
  choose(-1);
});
document.getElementById("in").addEventListener("click", () => zoom(scale * 1.4));
document.getElementById("out").addEventListener("click", () => zoom(scale / 1.4));
document.getElementById("fit").addEventListener("click", () => zoom(0));
// A small graph opens large enough to read, and a large one as a map.
zoom(fitting() > 0.3 ? 0.8 : 0);
view.scrollTo(0, 0);
