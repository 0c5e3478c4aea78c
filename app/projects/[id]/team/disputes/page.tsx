export { DisputesPage as default } from "#components/team/disputes-page.tsx";

export const metadata = { title: "Disputes" };
