"""A scene kept live in pythreejs."""
