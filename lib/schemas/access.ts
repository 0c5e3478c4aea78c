export const PROJECT_ROLES = ["owner", "reviewer", "analyst", "viewer"] as const;
export type ProjectRole = (typeof PROJECT_ROLES)[number];

/** The roles are no ladder: an analyst labels but is blind to the others, and a viewer sees all but changes nothing. */
export const projectCircles = {
  /** What shows nobody else's answers. */
  members: PROJECT_ROLES,
  labellers: ["owner", "reviewer", "analyst"],
  /** Everybody's answers, and what a model has learnt from them. */
  readers: ["owner", "reviewer", "viewer"],
  reviewers: ["owner", "reviewer"],
  owners: ["owner"],
} as const satisfies Record<string, readonly ProjectRole[]>;
export type ProjectCircle = keyof typeof projectCircles;

/** Managers bring in market data and make projects. A `starter` began the job or upload that the path names. */
export type ServerCircle = "anyone" | "signed-in" | "starter" | "managers" | "administrators";
