"""The reader and writer of glTF 2.0, as JSON (.gltf) and in its binary container (.glb)."""
