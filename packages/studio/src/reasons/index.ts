export {
  type MarkedLine,
  type ReasonMark,
  type ReasonPicture,
  pictureOfReason,
} from "./picture.js";
export { plainReason } from "./plain-reason.js";
export { describeWeights } from "./weights-in-words.js";
