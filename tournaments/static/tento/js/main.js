// What every page runs. Each module listens on the document, so a live update unhooks nothing.

import "./countdowns.js";
import "./dialogs.js";
import "./drafts.js";
import "./forms.js";
import "./keypad.js";
import "./live/stream.js";
import "./offline/registration.js";
import "./reloading.js";
import "./search.js";
import "./unsent-forms.js";
