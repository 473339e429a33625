const PAGE = 25;
const cards = JSON.parse(document.getElementById("cards").textContent);
const selects = [...document.querySelectorAll("select")];
const search = document.querySelector("input");
const gallery = document.getElementById("gallery");
const more = document.getElementById("more");
let matching = [];

function article(card) {
  const node = document.querySelector("template").content.firstElementChild.cloneNode(true);
  for (const [name, text] of Object.entries(card)) node.querySelector(`.${name}`)?.append(text);
  node.classList.toggle("correct", card.outcome === "correct");
  node.querySelector(".input").classList.toggle("prose", card.input.split("\n").length < 3);
  if (card.picture) node.querySelector("img").src = card.picture;
  else node.querySelector("img").remove();
  return node;
}

function showMore() {
  const shown = gallery.childElementCount;
  gallery.append(...matching.slice(shown, shown + PAGE).map(article));
  more.hidden = gallery.childElementCount === matching.length;
}

function filter() {
  const words = search.value.toLowerCase();
  matching = cards.filter(
    (card) =>
      selects.every((select) => !select.value || card[select.name] === select.value) &&
      `${card.id} ${card.answer} ${card.target}`.toLowerCase().includes(words),
  );
  document.querySelector("output").textContent = `${matching.length} of ${cards.length}`;
  gallery.replaceChildren();
  showMore();
}

for (const select of selects) {
  const values = new Set(cards.map((card) => card[select.name]).filter(Boolean));
  select.append(...[...values].sort().map((value) => new Option(value, value)));
}
document.getElementById("filters").addEventListener("input", filter);
document.getElementById("filters").addEventListener("change", filter);
more.addEventListener("click", showMore);
filter();
