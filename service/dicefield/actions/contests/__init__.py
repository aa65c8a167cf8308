"""Creating, playing and deleting a stored contest."""
