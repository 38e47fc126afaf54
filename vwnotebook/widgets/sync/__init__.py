"""A scene as the traits that a browser draws from. js/src/protocol.ts describes the other side."""
