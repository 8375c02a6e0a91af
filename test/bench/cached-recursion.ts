// The baseline for the command: a recursion that keeps each sub-tower's text, in the `judge` format.
const texts = new Map();

function textOf(disks, from, to) {
  if (disks === 0) return "";
  const key = `${disks} ${from} ${to}`;
  const spare = 6 - from - to;
  if (!texts.has(key))
    texts.set(key, `${textOf(disks - 1, from, spare)}${from} ${to}\n${textOf(disks - 1, spare, to)}`);
  return texts.get(key);
}

process.stdout.write(textOf(Number(process.argv[2]), 1, 3));
