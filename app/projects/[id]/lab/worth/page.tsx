export { WorthPage as default } from "#components/lab/worth-page.tsx";

export const metadata = { title: "Worth" };
