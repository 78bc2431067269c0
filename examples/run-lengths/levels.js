// Each level is its width, a colon, and its cells. "3#" stands for "###".
export const LEVELS = [
  '7:8#P3.E8#',
  '6:7#P3.2#.2#.2#3.E7#',
];
