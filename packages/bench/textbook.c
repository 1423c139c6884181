/* The yardstick: bit-mask backtracking on one thread, halved by the left-right mirror. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static uint32_t every_column;

static uint64_t completions(uint32_t taken, uint32_t rising, uint32_t falling) {
  if (taken == every_column) return 1;
  uint64_t total = 0;
  uint32_t safe = every_column & ~(taken | rising | falling);
  while (safe != 0) {
    uint32_t bit = safe & -safe;
    total += completions(taken | bit, (rising | bit) << 1, (falling | bit) >> 1);
    safe &= safe - 1;
  }
  return total;
}

int main(int argc, char **argv) {
  int n = argc == 2 ? atoi(argv[1]) : 0;
  if (n < 1 || n > 27) {
    fputs("usage: textbook N, with N from 1 to 27\n", stderr);
    return 2;
  }
  every_column = (UINT32_C(1) << n) - 1;
  uint64_t total = 0;
  for (int column = 0; column <= n - 1 - column; column++) {
    uint32_t bit = UINT32_C(1) << column;
    int mirror_images = column == n - 1 - column ? 1 : 2;
    total += mirror_images * completions(bit, bit << 1, bit >> 1);
  }
  printf("%" PRIu64 "\n", total);
  return 0;
}
