export { TeamLayout as default } from "#components/team/team-layout.tsx";
