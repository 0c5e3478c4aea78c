import type { NextConfig } from "next";

const config: NextConfig = {
  output: "standalone",
  outputFileTracingRoot: import.meta.dirname,
  transpilePackages: ["@prisma/client", "pg"],
  images: { unoptimized: true },
  poweredByHeader: false,
  compress: false, // on loopback it only costs time
  agentRules: false,
  experimental: { agentUpgrade: false },
  headers: () => [
    {
      source: "/:path*",
      headers: [
        { key: "Content-Security-Policy", value: "frame-ancestors 'none'; connect-src 'self'" },
        { key: "X-Content-Type-Options", value: "nosniff" },
      ],
    },
  ],
};

export default config;
