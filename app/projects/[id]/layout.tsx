export { ProjectProvider as default } from "#components/projects/project-context.tsx";
