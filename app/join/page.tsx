export { JoinPage as default } from "#components/accounts/join-page.tsx";

export const metadata = { title: "Choose a password" };
