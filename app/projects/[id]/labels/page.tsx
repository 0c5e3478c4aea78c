export { ReviewPage as default } from "#components/review/review-page.tsx";

export const metadata = { title: "Review" };
