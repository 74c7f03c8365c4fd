// What must run before the first paint, in one file because each costs a launch some time.
import "./rescue.js";
import "./theme.js";
