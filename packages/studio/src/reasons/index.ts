export {
  type MarkedLine,
  type ReasonMark,
  type ReasonPicture,
  pictureOfReason,
} from "./picture.js";
export { describeWeights } from "./weights-in-words.js";
