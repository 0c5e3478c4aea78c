export { AgreementPage as default } from "#components/team/agreement-page.tsx";

export const metadata = { title: "Agreement" };
