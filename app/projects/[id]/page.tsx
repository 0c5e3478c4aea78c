export { LabellingPage as default } from "#components/labelling/labelling-page.tsx";

export const metadata = { title: "Label" };
