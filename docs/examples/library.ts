import { createCampaign, fortuna, type Dice, type StreamView } from 'tablecue';

// The library has no randomness of its own. These dice show 4, then 5.
const faces = [4, 5];
const dice: Dice = () => faces.shift() ?? 1;

const campaign = createCampaign(fortuna, { dice });
campaign.run('add Mara armor=1');
campaign.run('harm Mara 3');
console.log(campaign.run('as Mara defend').message);

const harmOf = ({ characters }: StreamView): number | undefined => characters[0]?.values.harm;
console.log('Harm:', harmOf(campaign.streamView()));

campaign.undo();
console.log('After undo:', harmOf(campaign.streamView()));

// A mistake is an answer, not an exception.
const { ok, message } = campaign.run('harm Marra 3');
console.log(ok, message);
