export { PeoplePage as default } from "#components/accounts/people-page.tsx";

export const metadata = { title: "People" };
