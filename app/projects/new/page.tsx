export { NewProjectPage as default } from "#components/projects/new-project-page.tsx";

export const metadata = { title: "New project" };
