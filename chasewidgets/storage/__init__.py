"""What is kept on disk: saved chases and their migrations, and recovery files."""
