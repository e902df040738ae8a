// Runs in each document before the page's own scripts.
const { wake } = require("../internal/script/wake.js");
require("./loading.js");
require("./motion.js");

module.exports = { ...require("./guard.js"), ...require("./guests.js") };

// Contexts.java takes this world into use on "started".
wake("started");
addEventListener("pageshow", (event) => event.persisted && wake("started"));
