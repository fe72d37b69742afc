# Untested. See docs/operations.md.
x-tento: &tento
  build: .
  restart: unless-stopped
  volumes: [data:/data]
  environment:
    TENTO_DATABASE_URL: postgres://tento:${POSTGRES_PASSWORD:?choose a password}@postgres/tento
    TENTO_REDIS_URL: redis://redis
    TENTO_PUBLIC_URL: ${TENTO_PUBLIC_URL:?set the address that people will open}
    FORWARDED_ALLOW_IPS: 172.16.0.0/12,192.168.0.0/16 # the proxy, as seen from Docker's network
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_started}

services:
  web:
    <<: *tento
    command: serve --workers 2
    ports: ["127.0.0.1:8000:8000"]
    ulimits: {nofile: 65536}
  worker:
    <<: *tento
    command: worker
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment: {POSTGRES_USER: tento, POSTGRES_PASSWORD: "${POSTGRES_PASSWORD}"}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck: {test: pg_isready -h 127.0.0.1 -U tento, interval: 5s}
  redis:
    image: redis:7
    restart: unless-stopped

volumes:
  data:
  postgres:
