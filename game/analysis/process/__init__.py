"""The background process that runs the solver and the coach for the window."""

# A stand-alone build has no Python to start, so it runs its own executable with this flag.
PROCESS_FLAG = "--analysis-process"
