// Figures from outside the project.

// Disks, bytes and SHA-256 of what the Haskell program in nnabeyang's article prints under GHC 9.0.2:
// https://qiita.com/nnabeyang/items/5339a3248284b0039255
export const SHOW_HANOI = [
  [0, 0, "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"],
  [1, 21, "74dd14d4d17893de550f918bf3f2b62aa9fecf0943c990b75f1df8f9493e598f"],
  [2, 67, "a6b921ef909114559ac4b79ddde0a8d0ef977353dc7f1771e956d9b51da9ca45"],
  [3, 167, "2ee081b29ec45d5a6d9aa4c1ddcd003a76d033602b2889f1a8353d00569d4dc6"],
  [4, 385, "f754ad7cf8f7afe07dc0edc23dbaa16a90967dec6dc38c6f1639b8f4f57db007"],
  [5, 851, "ee0c6dfd2c12138760525d6ab44c8ffe48492efb63136fbfe5c4b7fae7e47924"],
  [8, 8461, "e7943528b86e5fc3f1a6afb6ad62d5e8a2d4b661d3c7a2d7d5bd4bfff92e5bc9"],
  [11, 82006, "f9c76d6c3446137dd3376fb09d24b875e3ef06e439f8068dcb5d93f754c2124c"],
  [16, 3605191, "ef4e0a7990c4ed7d39daad14529b5ffb19ef00f13abe05e4e7c1fe2feb2f3eda"],
  [20, 70257595, "92883f1545858640559b54c43c07fc3538387a82b27d4ed9767fec8c150f5f8f"],
];

export const FIRST_MOVES = [
  [0, 0, "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"],
  [1, 21, "74dd14d4d17893de550f918bf3f2b62aa9fecf0943c990b75f1df8f9493e598f"],
  [7, 183, "762ec1b8d8c723cc19587037e18473f0199ed0e806a14107722abbcf49676254"],
  [12, 376, "4e87874cc6ec9354fa36c9aed89cb97b741cdf2a6d2444a531978b7615fdfd01"],
  [100, 15996, "c07424c595fae275f42ed408553241a4770a4fe5f777add695ff209038c95cd4"],
];

// Terms from The On-Line Encyclopedia of Integer Sequences, https://oeis.org. In the four that follow a
// solution, an even tower goes from peg 0 to peg 2 and an odd one to peg 1.

/** Moves for 0, 1, 2 ... disks. */
export const A000225 =
  "0 1 3 7 15 31 63 127 255 511 1023 2047 4095 8191 16383 32767 65535 131071 262143 524287 1048575 2097151 4194303 8388607 16777215 33554431 67108863 134217727 268435455 536870911 1073741823 2147483647 4294967295 8589934591".split(
    " ",
  );
/** The disk of each move, counted from 1. */
export const A001511 =
  "1 2 1 3 1 2 1 4 1 2 1 3 1 2 1 5 1 2 1 3 1 2 1 4 1 2 1 3 1 2 1 6 1 2 1 3 1 2 1 4 1 2 1 3 1 2 1 5 1 2 1 3 1 2 1 4 1 2 1 3 1 2 1 7 1 2 1 3 1 2 1 4 1 2 1 3 1 2 1 5 1 2 1 3 1 2 1 4 1 2 1 3 1 2 1 6 1 2 1 3 1 2 1 4 1".split(
    " ",
  );
/** The position after 0, 1, 2 ... moves, without leading zeros. */
export const A055662 =
  "0 1 21 22 122 120 110 111 2111 2112 2102 2100 2200 2201 2221 2222 12222 12220 12210 12211 12011 12012 12002 12000 11000 11001 11021 11022 11122 11120 11110 11111 211111 211112 211102 211100 211200".split(
    " ",
  );
/** The peg that each move leaves. */
export const A060571 =
  "0 0 1 0 2 2 0 0 1 1 2 1 0 0 1 0 2 2 0 2 1 1 2 2 0 0 1 0 2 2 0 0 1 1 2 1 0 0 1 1 2 2 0 2 1 1 2 1 0 0 1 0 2 2 0 0 1 1 2 1 0 0 1 0 2 2 0 2 1 1 2 2 0 0 1 0 2 2 0 2 1 1 2 1 0 0 1 1 2 2 0 2 1 1 2 2 0 0 1 0 2 2 0 0 1".split(
    " ",
  );
/** The peg that each move reaches. */
export const A060572 =
  "1 2 2 1 0 1 1 2 2 0 0 2 1 2 2 1 0 1 1 0 2 0 0 1 1 2 2 1 0 1 1 2 2 0 0 2 1 2 2 0 0 1 1 0 2 0 0 2 1 2 2 1 0 1 1 2 2 0 0 2 1 2 2 1 0 1 1 0 2 0 0 1 1 2 2 1 0 1 1 0 2 0 0 2 1 2 2 0 0 1 1 0 2 0 0 1 1 2 2 1 0 1 1 2 2".split(
    " ",
  );
/** For 0, 1, 2 ... disks, the sum of the distances from every position to one tower. */
export const A060589 = "0 2 18 126 810 5022 30618 185166 1115370 6705342".split(" ");
/** For 1, 2, 3 ... disks, the sum of the distances over all unordered pairs of positions. */
export const A290004 = "3 72 1419 26580 487839 8867088".split(" ");
/** Under the cyclic rule, the moves that carry 0, 1, 2 ... disks one peg onward. */
export const A005665 =
  "0 1 5 15 43 119 327 895 2447 6687 18271 49919 136383 372607 1017983 2781183 7598335 20759039 56714751 154947583 423324671 1156544511 3159738367 8632565759 23584608255 64434348031 176037912575 480944521215 1313964867583 3589818777599 9807567290367".split(
    " ",
  );
/** Moves for 0, 1, 2 ... disks on four pegs. */
export const A007664 =
  "0 1 3 5 9 13 17 25 33 41 49 65 81 97 113 129 161 193 225 257 289 321 385 449 513 577 641 705 769 897 1025 1153 1281 1409 1537 1665 1793 2049 2305 2561 2817 3073 3329 3585 3841 4097 4609 5121 5633".split(
    " ",
  );
/** Frame and Stewart's moves for 1, 2, 3 ... disks on five pegs. */
export const A007665 =
  "1 3 5 7 11 15 19 23 27 31 39 47 55 63 71 79 87 95 103 111 127 143 159 175 191 207 223 239 255 271 287 303 319 335 351 383 415 447 479 511 543 575 607 639 671 703 735 767 799".split(
    " ",
  );
