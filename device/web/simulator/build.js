// The page shows the build that the settings describe: its case, and only the parts that it has.

let shown = "";

export function showBuild({ preset, parts }) {
  const build = JSON.stringify([preset, parts]);
  if (build === shown) return;
  shown = build;
  for (const element of document.querySelectorAll("[data-part]")) {
    element.hidden = !parts.includes(element.dataset.part);
  }
  const { classList } = document.documentElement;
  // A HAT that was given a matrix no longer fits in a pocket.
  classList.toggle("pocket", preset === "waveshare-oled-hat" && !parts.includes("matrix"));
  classList.toggle("no-matrix", !parts.includes("matrix"));
  classList.toggle("no-buzzer", !parts.includes("buzzer"));
}
