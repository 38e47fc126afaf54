"""A view as the state that a browser draws from. js/src/protocol.ts is the other side."""
