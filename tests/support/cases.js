// `npm run validate` runs every case of every test. Any other run takes a few of each kind,
// and leaves out files named *.long.test.js and tests whose title has [long] in it.

export const IS_VALIDATING = process.env.SHUFFLELAB_VALIDATE === "1";

/** `count` of the cases, evenly spread from the first, or all of them when validating. */
export const someOf = (cases, count) =>
  IS_VALIDATING || cases.length <= count
    ? cases
    : Array.from({ length: count }, (_, i) => cases[Math.floor((i * cases.length) / count)]);

/** For the size of a campaign, or for cases that are picked by hand. */
export const quickOr = (quick, thorough) => (IS_VALIDATING ? thorough : quick);
