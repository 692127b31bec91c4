export { type CaseMaker, flows, mutantsOf, runCampaign, type Tally } from './campaign.js';
