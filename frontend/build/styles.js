import browserslist from "browserslist";
import { browserslistToTargets, bundle } from "lightningcss";

const targets = browserslistToTargets(browserslist());

/**
 * A style sheet with its imports, minified, and lowered for the browsers in package.json.
 * @param {string} filename
 */
export function bundleStyles(filename) {
  const { code, warnings } = bundle({ filename, targets, minify: true });
  if (warnings.length) throw new Error(`${filename}: ${warnings[0].message}`);
  // A lowered light-dark() reads two properties, whose long names would be in every colour.
  return code.toString().replaceAll("--lightningcss-", "--if-");
}
