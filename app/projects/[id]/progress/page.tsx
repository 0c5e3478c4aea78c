export { ProgressPage as default } from "#components/progress/progress-page.tsx";

export const metadata = { title: "Progress" };
