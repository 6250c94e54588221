from benchmarks.runner import run

run("benchmarks.quality")
