name: talad

x-talad: &talad
  image: talad
  build: { context: ., dockerfile: infra/Dockerfile }
  init: true
  restart: unless-stopped
  stop_grace_period: 25s
  env_file: .env
  environment:
    DATABASE_URL: postgresql://talad:${POSTGRES_PASSWORD:?Copy infra/example.env to .env and fill it in}@postgres/talad
    REDIS_URL: redis://:${REDIS_PASSWORD:?Set REDIS_PASSWORD in .env}@redis
    TALAD_TRUSTED_PROXIES: ${TALAD_TRUSTED_PROXIES:-172.29.72.200}
    TALAD_METRICS_HOST: 0.0.0.0
    TALAD_METRICS_PORT: 9464
  volumes: [./infra/settings:/settings:ro]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  server:
    <<: *talad
    command: talad serve
    ports: ['127.0.0.1:3000:3000']
    healthcheck:
      test:
        [
          CMD,
          node,
          -e,
          "fetch('http://127.0.0.1:3000/api/health/ready').then((r) => process.exit(r.ok ? 0 : 1))",
        ]
      start_period: 30s

  worker:
    <<: *talad
    command: talad worker
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:9464/live')"]
      start_period: 30s

  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 512m
    environment:
      POSTGRES_USER: talad
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, talad]
      interval: 3s
      retries: 20

  # Jobs live in Postgres, so Redis keeps nothing on disk. BullMQ needs it never to evict.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, '', --maxmemory-policy, noeviction, --requirepass, '${REDIS_PASSWORD}']

  sandbox:
    <<: *talad
    profiles: [sandbox]
    command: talad sandbox serve --host 0.0.0.0 --public-url http://localhost:3100
    ports: ['127.0.0.1:3100:3100']

  proxy:
    image: caddy:2
    profiles: [tls]
    restart: unless-stopped
    environment:
      TALAD_PUBLIC_URL: ${TALAD_PUBLIC_URL}
    ports: ['80:80', '443:443']
    volumes: [./infra/Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]
    networks:
      default: { ipv4_address: 172.29.72.200 }

# Fixed, so that the proxy has an address that the server can trust.
networks:
  default:
    ipam:
      config: [{ subnet: 172.29.72.0/24, ip_range: 172.29.72.0/25 }]

volumes:
  certificates:
  postgres:
