// Runs in each document before the page's own scripts.
require("./loading.js");
require("./motion.js");

module.exports = require("./guard.js");
