"""The figures in the docs: ``python -m benchmarks.quality`` and ``python -m benchmarks.speed``."""
