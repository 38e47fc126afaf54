"""What calls the stages in order, and compares their pictures."""
