"""The passes that make up a frame. js/src/gpu/passes/ has the browser's."""
