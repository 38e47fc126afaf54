def save() -> None:
    """x"""
