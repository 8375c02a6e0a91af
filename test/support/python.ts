/** What the few lines of Python print, by turning each into JavaScript. */
export function printedBy(lines) {
  const keywords = /source=(.*), target=(.*), spare=(.*)/;
  const [head, ...body] = lines.filter(Boolean).map((line) => line.replace(keywords, "$1, $2, $3"));
  const call = body.pop();
  const statements = body.map((line, index) => {
    const endsBlock = line.startsWith("    ") && !body[index + 1]?.startsWith("    ");
    return (
      line.replace(/if (.*):( return)?$/, (_, test, exit) => `if (${test})${exit ?? " {"}`) + (endsBlock ? "}" : "")
    );
  });
  const printed = [];
  const source = [head.replace(/def (.*):/, "function $1 {"), ...statements, "}", call].join("\n");
  new Function("print", source)((...values) => printed.push(values.join(" ")));
  return printed;
}
