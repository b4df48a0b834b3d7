# Two nodes and a worker behind a load balancer, on http://localhost:4000. See docs/cluster.md.

x-podium: &podium
  build: .
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }
  environment:
    PODIUM_DATABASE_URL: postgres://podium:${POSTGRES_PASSWORD:?choose one of letters and digits}@postgres/podium
    PODIUM_REDIS_URL: redis://redis
    PODIUM_PUBLIC_URL: ${PODIUM_PUBLIC_URL:-http://localhost:4000}
    PODIUM_TRUSTED_PROXIES: 172.16.0.0/12,192.168.0.0/16
    PODIUM_METRICS_LISTEN: 0.0.0.0:9400
    PODIUM_LOG_FORMAT: json

services:
  # The nodes need no volumes, because all their data is in PostgreSQL, including live games.
  node-1: *podium
  node-2: *podium
  worker:
    <<: *podium
    command: worker
    # The image's health check makes an HTTP request, and a worker serves no HTTP.
    healthcheck: { disable: true }
  balancer:
    image: caddy:2
    restart: unless-stopped
    ports: [127.0.0.1:4000:4000]
    configs: [{ source: balancer, target: /etc/caddy/Caddyfile }]
  postgres:
    image: postgres:15
    restart: unless-stopped
    command: postgres -c max_connections=200
    environment:
      POSTGRES_USER: podium
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one of letters and digits}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U podium
      interval: 2s
      retries: 30
  redis:
    image: redis:7
    restart: unless-stopped
    command: redis-server --save ""

configs:
  balancer:
    content: |
      :4000 {
        reverse_proxy node-1:4000 node-2:4000 {
          # Port 4000 is published only on loopback, so requests come from the TLS proxy on this machine,
          # and their X-Forwarded-For can be trusted.
          trusted_proxies private_ranges
          health_uri /readyz
          health_interval 2s
          lb_try_duration 5s
        }
      }

volumes:
  postgres:
