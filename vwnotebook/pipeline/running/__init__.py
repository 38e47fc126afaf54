"""The code that calls the stages in order to draw a scene, and compares their pictures."""
