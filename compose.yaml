# Settings go in .env, beside this file. See docs/operations.md.
x-tento: &tento
  build: .
  init: true
  restart: unless-stopped
  volumes: [data:/data]
  environment:
    # The password is not in the address, where "/" or "#" would break it.
    TENTO_DATABASE_URL: postgres://tento@postgres/tento
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    TENTO_REDIS_URL: redis://redis
    TENTO_PUBLIC_URL: ${TENTO_PUBLIC_URL:?set the address that people will open}
    # Only Caddy reaches the web server, which publishes no port.
    FORWARDED_ALLOW_IPS: "*"
  # Every other setting.
  env_file: [{path: .env, required: false}]

services:
  web:
    <<: *tento
    command: serve --workers 2
    ulimits: {nofile: 65536}
    stop_grace_period: 90s # for its last backup
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_started}
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request; urllib.request.urlopen("http://127.0.0.1:8000/healthz")
      interval: 15s
      timeout: 10s
      start_period: 5m
  worker:
    <<: *tento
    command: worker
    # Started together, each would make a secret key of its own.
    depends_on:
      web: {condition: service_healthy}
  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    ulimits: {nofile: 65536}
    environment:
      TENTO_PUBLIC_URL: ${TENTO_PUBLIC_URL}
      CADDY_UPSTREAM: web:8000
    volumes: [./deploy/Caddyfile:/etc/caddy/Caddyfile:ro, caddy:/data]
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment: {POSTGRES_USER: tento, POSTGRES_PASSWORD: "${POSTGRES_PASSWORD}"}
    # A failed statement may hold a link's token or a player's contact.
    command: postgres -c jit=off -c log_min_error_statement=panic -c log_error_verbosity=terse
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck: {test: pg_isready -h 127.0.0.1 -U tento, interval: 5s}
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

volumes:
  caddy:
  data:
  postgres:
