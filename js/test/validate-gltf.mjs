// Prints, as JSON, the errors that Khronos's validator finds in each file.
import { readFileSync } from "node:fs";
import validator from "gltf-validator";

const errors = {};
for (const path of process.argv.slice(2)) {
  const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(path)));
  const found = issues.messages.filter(({ severity }) => severity === 0);
  if (found.length) errors[path] = found.slice(0, 5).map((one) => `${one.pointer}: ${one.message}`);
}
console.log(JSON.stringify(errors));
