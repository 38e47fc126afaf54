// Prints, as JSON, the errors that Khronos's validator finds in each file.
import { readFileSync } from "node:fs";
import validator from "gltf-validator";

const ERROR_SEVERITY = 0;
const MAX_ERRORS_PER_FILE = 5;

const errors = {};
for (const path of process.argv.slice(2)) {
  const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(path)));
  const fileErrors = issues.messages.filter(({ severity }) => severity === ERROR_SEVERITY);
  if (!fileErrors.length) continue;
  errors[path] = fileErrors
    .slice(0, MAX_ERRORS_PER_FILE)
    .map(({ pointer, message }) => `${pointer}: ${message}`);
}
console.log(JSON.stringify(errors));
