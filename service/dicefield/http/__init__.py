"""What routes share: reading requests, writing answers, problems, streams and middleware."""
