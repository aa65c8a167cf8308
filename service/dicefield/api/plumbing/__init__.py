"""What every route shares: inputs, answers, records, streams, limits and metrics."""
