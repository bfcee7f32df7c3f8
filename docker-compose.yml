# Put POSTGRES_PASSWORD (letters and digits) in .env, then: docker compose up
# With NVIDIA GPUs:  docker compose --profile gpu up --scale worker=0
# Any WHATSIT_* or AWS_* setting goes in .env too, and so does CUDA=cu130 for a Blackwell card.
name: whatsit

x-whatsit: &whatsit
  build: {context: ., target: cpu}
  env_file:
    - docker-compose.env
    - {path: .env, required: false}
  environment: &environment
    WHATSIT_URL_ROOTS: ${WHATSIT_URL_ROOTS:-}
  volumes:
    - data:/data
    - models:/models

x-worker: &worker
  <<: *whatsit
  command: [whatsit, worker]
  init: true
  restart: unless-stopped
  stop_grace_period: 2m
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

services:
  postgres:
    image: postgres:17
    shm_size: 1gb  # Parallel queries and vacuums need more than Docker's 64 MB.
    restart: unless-stopped
    environment:
      POSTGRES_USER: whatsit
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, whatsit]
      interval: 2s
      retries: 30

  redis:
    image: redis:8
    restart: unless-stopped
    # A frame sent through Celery is only as safe as the broker until its row commits.
    command: [redis-server, --appendonly, "yes"]
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

  migrate:
    <<: *whatsit
    command: [whatsit, migrate]
    depends_on:
      postgres: {condition: service_healthy}

  worker:
    <<: *worker

  serve:  # It starts once there is a token: docker compose run --rm worker whatsit tokens add
    <<: *worker
    command: [whatsit, serve, --host, 0.0.0.0]
    ports: ["127.0.0.1:8000:8000"]

  gpu-worker:
    <<: *worker
    profiles: [gpu]
    build:
      context: .
      target: gpu
      args: {CUDA: "${CUDA:-cu126}"}
    environment:
      <<: *environment
      WHATSIT_DEVICE: cuda  # Without its card it stops, where `auto` would go on with the CPU.
    deploy:
      resources:
        reservations:
          devices:
            - {driver: nvidia, count: 1, capabilities: [gpu]}

volumes:
  data:
  models:
  postgres:
  redis:
