# See docs/deploying.md. Set POSTGRES_PASSWORD (letters and digits) and CANDLEMARK_PUBLIC_URL in .env.
name: candlemark

x-candlemark: &candlemark
  build: .
  restart: unless-stopped
  environment:
    CANDLEMARK_DATABASE_URL: postgres://candlemark:${POSTGRES_PASSWORD:?}@postgres/candlemark
    CANDLEMARK_PUBLIC_URL: ${CANDLEMARK_PUBLIC_URL:-http://localhost:3000}
  depends_on:
    postgres:
      condition: service_healthy

services:
  server:
    <<: *candlemark
    ports:
      - 127.0.0.1:3000:3000
    healthcheck:
      test:
        - CMD
        - node
        - -e
        - 'fetch("http://127.0.0.1:3000/api/health").then(({ ok }) => process.exit(ok ? 0 : 1))'
      interval: 10s

  worker:
    <<: *candlemark
    command: worker
    deploy:
      replicas: 2

  postgres:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: candlemark
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username candlemark
      interval: 2s
      retries: 30

volumes:
  database:
