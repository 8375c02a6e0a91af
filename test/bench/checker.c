// A judge's checker as people write it: scanf, and three stacks. Usage: checker DISKS < output
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  int disks = atoi(argv[1]), stacks[4][64], heights[4] = {0};
  for (int disk = disks; disk > 0; disk--) stacks[1][heights[1]++] = disk;
  long long count;
  if (scanf("%lld", &count) != 1) return 1;
  for (long long move = 0; move < count; move++) {
    int from, to;
    if (scanf("%d %d", &from, &to) != 2 || from < 1 || from > 3 || to < 1 || to > 3) return 1;
    if (from == to || heights[from] == 0) return 1;
    int disk = stacks[from][--heights[from]];
    if (heights[to] > 0 && stacks[to][heights[to] - 1] < disk) return 1;
    stacks[to][heights[to]++] = disk;
  }
  return heights[3] != disks;
}
