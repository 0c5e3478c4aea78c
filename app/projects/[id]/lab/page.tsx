export { ComparisonPage as default } from "#components/lab/comparison-page.tsx";

export const metadata = { title: "Compare" };
