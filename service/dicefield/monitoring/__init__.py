"""What an operator can see: the metrics, and a line in the log for each request."""
