"""The solver sees every card."""
