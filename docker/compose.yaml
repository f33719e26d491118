# One server. From the repository's root:
#   DRAGLINE_PUBLIC_ADDRESS=play.example.org docker compose -f docker/compose.yaml up -d
# Its log has the link to send to friends.
# docs/server-settings.md lists what else can go under `environment`.
name: dragline
services:
  server:
    image: dragline-server
    pull_policy: build
    build:
      context: ..
      dockerfile: docker/Dockerfile
    container_name: dragline
    restart: unless-stopped
    ports:
      - 7460:7460/udp
      - 7462:7462/tcp
      - 7462:7462/udp
    environment:
      DRAGLINE_BACKUP_HOURS: 24
      DRAGLINE_NAME: ${DRAGLINE_NAME:-}
      DRAGLINE_WEB: 0.0.0.0:7462
      DRAGLINE_PUBLIC_ADDRESS: ${DRAGLINE_PUBLIC_ADDRESS:-}
      DRAGLINE_PASSWORD: ${DRAGLINE_PASSWORD:-}
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # It rotates by itself.
volumes:
  data:
