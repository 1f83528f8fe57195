"""Records a call line by line."""
