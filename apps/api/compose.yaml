# The API, two workers and Redis. In this folder: JOB_TOKEN=… docker compose up --build
x-program: &program
  build:
    context: ../..
    dockerfile: apps/api/Dockerfile
  depends_on: [redis]
  init: true
  restart: unless-stopped
  stop_grace_period: 15s

services:
  api:
    <<: *program
    ports: ["127.0.0.1:4000:4000"]
    environment:
      REDIS_URL: redis://redis:6379
      JOB_TOKEN: ${JOB_TOKEN:?set JOB_TOKEN to a long random text}
      JOB_THREADS: "0"
      JOB_MEMORY_MB: &job-memory "2000"

  worker:
    <<: *program
    command: [node, dist/worker-main.js]
    environment:
      REDIS_URL: redis://redis:6379
      JOB_THREADS: "1"
      JOB_MEMORY_MB: *job-memory
    deploy:
      replicas: 2
      resources:
        limits:
          # JOB_MEMORY_MB, and room for the worker's own program.
          memory: 2500M

  redis:
    image: redis:7
    command:
      [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction]
    restart: unless-stopped
    volumes: ["redis:/data"]

volumes:
  redis:
