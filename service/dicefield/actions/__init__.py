"""What can be done to stored contests and classes. It is handed its store, and knows no Flask."""
