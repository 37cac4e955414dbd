// A worker whose call "spin" never looks at its budget, as a loop that was forgotten would not.
process.on("message", ({ call }) => {
  while (call.startsWith("spin"));
  process.send({ encoded: JSON.stringify(call) });
});
process.send("ready");
