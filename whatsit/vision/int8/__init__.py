"""Models in 8 bits on the CPU: writing ONNX graphs, and running them."""
