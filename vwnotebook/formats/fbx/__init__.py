"""The reader of FBX 7, in its binary and its ASCII encoding."""
