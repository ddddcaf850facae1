// Checks the module that the argument names, and shows its speed.
const { check, repeat } = new WebAssembly.Instance(new WebAssembly.Module(require("fs").readFileSync(process.argv[2]))).exports;
require("assert").equal(check(), 14400);

const time = (ours) => {
  const start = performance.now();
  repeat(ours, 4099, 100000);
  return performance.now() - start;
};
const best = (ours) => Math.min(...[1, 2, 3].map(() => time(ours)));
console.log(`copy_bytes of 4,099 bytes: ${(best(false) / best(true)).toFixed(2)} times the speed of ptr::copy`);
