// What a page with taps runs: a referee's pages, and a player's.

import "./cards.js";
import "./copying.js";
import "./leaving.js";
import "./stakes.js";
import "./sums.js";
import "./taps.js";
import { startPad } from "./pad.js";
import { queue } from "./phone.js";

const RETRY_MS = 1500;

if (document.getElementById("pad")) startPad();
setInterval(() => queue.flush(), RETRY_MS);
queue.announce();
