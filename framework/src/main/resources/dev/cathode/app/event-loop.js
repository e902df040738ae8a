// The inspector can interrupt the app in the middle of its own code. So the app's handlers are
// called from a fresh turn of the event loop, as they would be for a user.
const { NotYet } = require("../internal/script/not-yet.js");
const { wake } = require("../internal/script/wake.js");

let waiting = 0;

/** @param {() => void} work */
function putOff(work) {
  waiting++;
  setImmediate(() => {
    try {
      work();
    } finally {
      waiting--;
      wake();
    }
  });
}

function requireNothingPutOff() {
  if (waiting > 0) throw new NotYet("it was still busy");
}

module.exports = { putOff, requireNothingPutOff };
