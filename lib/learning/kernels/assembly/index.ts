// AssemblyScript. Matrices and vectors are passed as the byte addresses of their 32-bit floats.
export { entropies, margins, softmax } from "./probabilities";
export { products, squaredLengths } from "./products";
export { sumLeaves } from "./forest";
export { growTree, startForest } from "./grow-tree";
export { activate, descend, firstAtMost, gaussian, multiply, raise, timesEach, timesSlope } from "./dense";
export { sumBins } from "./bins";
