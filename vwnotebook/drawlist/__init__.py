"""The scene, flattened into tables of plain records. Every renderer and mirror reads these."""
