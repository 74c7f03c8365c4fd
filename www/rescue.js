// Says so when the app cannot start or has stopped.
window.aonRescue = (reason) => console.error(String(reason));
