export const FLAVOR: Readonly<Record<string, readonly string[]>> = {
  perfect: [
    'Even the dark takes a step back.',
    'They will carve this on a hull.',
    'Somewhere below, a devil applauds.',
    'Flawless, and the stars saw it.',
  ],
  success: [
    'The embers lean your way.',
    'Not today, says the void.',
    'Scorched, but standing.',
    'The bones fall kindly.',
    'One more breath, fairly won.',
  ],
  failure: [
    'Ash, and nothing else.',
    'The void was not listening.',
    'Something heard that.',
    'The light gutters.',
    'Close enough to feel the heat.',
  ],
  botch: [
    'Hell takes a personal interest.',
    'That will leave a mark on the soul.',
    'The abyss writes down your name.',
    'It was load-bearing.',
  ],
};
