"""The store on Redis: one server, Sentinel or Cluster."""
