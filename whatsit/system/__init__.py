"""The process and its surroundings: logs, progress bars, durable files, URLs and MQTT."""
