export { SimulationPage as default } from "#components/simulation/simulation-page.tsx";

export const metadata = { title: "Simulate" };
