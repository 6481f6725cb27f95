// Phones and a TV beside the box, to try them with no network. Each is the real page, in a frame.

const MOST_PHONES = 8;
const KEPT_AS = "tavernbox-guests";

const addPhone = document.getElementById("add-phone");
const addTv = document.getElementById("add-tv");
const guests = new Map(); // "tv" or a phone's number, and its element.
let table = null;

// A phone that is put away and taken out again has its number back, and with it its seat.
const addressOf = (name) => (name === "tv" ? "/tv" : `/j/${table}?as=${name}`);
const freeNumber = () =>
  Array.from({ length: MOST_PHONES }, (_, n) => `${n + 1}`).find((name) => !guests.has(name));

// A frame has the size of the real screen, and is drawn smaller.
const fitting = new ResizeObserver((changes) => {
  for (const { target, contentRect } of changes) {
    const frame = target.firstElementChild;
    if (!target.isConnected) fitting.unobserve(target);
    else frame.style.transform = `scale(${contentRect.width / frame.offsetWidth})`;
  }
});

function update() {
  const { classList } = document.documentElement;
  classList.toggle("with-tv", guests.has("tv"));
  classList.toggle(
    "with-phones",
    [...guests.keys()].some((name) => name !== "tv"),
  );
  addPhone.disabled = !table || !freeNumber();
  addTv.disabled = !table || guests.has("tv");
  sessionStorage.setItem(KEPT_AS, JSON.stringify([...guests.keys()]));
}

function open(name) {
  const guest = document.getElementById("guest").content.firstElementChild.cloneNode(true);
  const title = name === "tv" ? "TV" : `Phone ${name}`;
  guest.querySelector("h2").textContent = title;
  Object.assign(guest.querySelector("iframe"), { title, src: addressOf(name) });
  Object.assign(guest.querySelector("a"), {
    href: addressOf(name),
    ariaLabel: `Open ${title} in a tab of its own`,
  });
  Object.assign(guest.querySelector("button"), {
    ariaLabel: `Put ${title} away`,
    onclick() {
      guests.delete(name);
      guest.remove();
      update();
    },
  });
  guests.set(name, guest);
  document.getElementById(name === "tv" ? "wall" : "phones").append(guest);
  fitting.observe(guest.querySelector(".screen"));
  update();
  return guest;
}

// A new table has a new code, which the phones that are open are given too.
export function showTable(view) {
  if (!view.table || view.table === table) return;
  const isFirst = table === null;
  table = view.table;
  for (const [name, guest] of guests) {
    if (name === "tv") continue;
    guest.querySelector("iframe").src = guest.querySelector("a").href = addressOf(name);
  }
  if (isFirst) JSON.parse(sessionStorage.getItem(KEPT_AS) ?? "[]").forEach(open);
  update();
}

addPhone.onclick = () => open(freeNumber()).scrollIntoView({ block: "nearest" });
addTv.onclick = () => open("tv").scrollIntoView({ block: "nearest" });
// A click takes no focus, so that Enter stays A.
for (const button of [addPhone, addTv]) button.onmousedown = (event) => event.preventDefault();
