"""The reader and writer of X3D and VRML97. The XML and classic encodings are both read."""
