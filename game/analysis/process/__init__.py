"""The background process that runs the solver and the coach for the window."""
