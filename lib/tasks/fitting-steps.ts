// The steps before a model, for forms and the command line. The first choice of each is the usual one.

export const scalings = [
  { name: "standard", summary: "By mean and standard deviation." },
  { name: "robust", summary: "By median and quartiles, which outliers hardly move." },
  { name: "range", summary: "By the least and greatest value." },
] as const;

export const balancings = [
  { name: "none", summary: "Labels count as they are. The default model balances its own outputs." },
  { name: "weights", summary: "Labels of rare classes weigh more." },
  { name: "oversample", summary: "Labels of rare classes are repeated." },
  { name: "undersample", summary: "Labels of common classes are left out at random." },
] as const;

export const preselections = [
  { name: "none", summary: "The model reads every feature." },
  { name: "correlation", summary: "Those most correlated with the labels, without near copies." },
  { name: "significance", summary: "Those that pass an F test at 5%, strongest first." },
  { name: "mutual-information", summary: "Those that tell most about the labels, in a line or not." },
  { name: "validation", summary: "Added one by one while they help on labels held back." },
] as const;

export const keptFeatures = {
  summary: "the most features that preselection keeps",
  least: 1,
  most: 200,
  whole: true,
  usual: 12,
};
