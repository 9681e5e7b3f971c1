"""Benchmarks, tuning and asset generation. Run each as `python -m tools.NAME`."""
