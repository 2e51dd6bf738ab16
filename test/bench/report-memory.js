// Loaded into the server by the soak benchmark: on a signal it collects garbage and prints what is left.
process.on('SIGUSR2', () => {
  globalThis.gc();
  console.log(`memory ${JSON.stringify(process.memoryUsage())}`);
});
