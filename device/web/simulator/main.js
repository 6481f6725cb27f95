import { showBuild } from "./build.js";
import { listen } from "./buttons.js";
import { hush, play, setVolume } from "./buzzer.js";
import { draw } from "./displays.js";
import { showTable } from "./guests.js";
import { followTheOneTimeCode, showArrows } from "./owner.js";
import { follow } from "./socket.js";
import { wantText } from "./typing.js";

follow((message) => {
  document.body.dataset.link = message.view ? "live" : "lost";
  wantText(message.view?.typing ?? false);
  if (!message.view || message.hush) hush();
  followTheOneTimeCode(message.view);
  if (!message.view) return;
  showBuild(message.view);
  showArrows(message.view);
  showTable(message.view);
  draw(message.view);
  setVolume(message.view.volume);
  play(message.tones ?? []);
});
listen();
