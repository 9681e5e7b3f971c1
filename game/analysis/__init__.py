"""The solver, the coach and the process that runs them."""
