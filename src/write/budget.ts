/** The bytes of any format that fit in the Free plan's 10 ms of CPU. docs/performance.md has the method. */
export const FREE_PLAN_BYTES = 1_000_000;
