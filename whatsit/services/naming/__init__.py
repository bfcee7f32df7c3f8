"""From predictions to stored labels: lessons, the memory, bursts and relabelling."""
