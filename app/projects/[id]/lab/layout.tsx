export { LabLayout as default } from "#components/lab/lab-layout.tsx";
