"""X3D and VRML97, in the XML and classic encodings."""
