"""Questions, and the interview that turns their answers into lines."""
