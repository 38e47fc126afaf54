"""Tools that are built around a view: Explorer, FrustumView, ShaderEditor and SoftwareView."""
