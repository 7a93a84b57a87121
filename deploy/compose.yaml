# One server on SQLite, behind Caddy. DOMAIN and any other settings come from .env; see docs/deployment.md.
name: scorpion

x-service: &service
  restart: unless-stopped
  # On a network of Docker's own, all IPv6 visitors would have one address, and would pass by the firewall.
  network_mode: host
  ulimits:
    nofile: 65536
  security_opt: ["no-new-privileges:true"]
  logging:
    # Unlike the default, it rotates its files.
    driver: local

services:
  server:
    <<: *service
    build: ..
    # It listens on loopback alone.
    command: [scorpion, serve]
    env_file: .env
    environment:
      SCORPION_PUBLIC_URL: https://${DOMAIN:?write DOMAIN=your.domain in deploy/.env}
      # An upgrade rewrites the database through a temporary file, and /tmp is memory.
      SQLITE_TMPDIR: /data
    volumes:
      - data:/data
    init: true
    cap_drop: [ALL]
    read_only: true
    tmpfs: [/tmp]

  caddy:
    <<: *service
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
      SCORPION_PORT: ${SCORPION_PORT:-8080}
      CADDY_OPTIONS: ${CADDY_OPTIONS:-}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  # The database and its backups.
  data:
  certificates:
