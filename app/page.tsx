export { Home as default } from "#components/projects/home.tsx";
