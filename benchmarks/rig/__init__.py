"""What the benchmarks of a running board share."""
