"""What the analysis process adds to the table: hints, the finish, and the coach playing by itself."""
