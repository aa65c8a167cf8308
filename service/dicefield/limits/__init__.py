"""Who a client is, and how much of the service one client may have."""
