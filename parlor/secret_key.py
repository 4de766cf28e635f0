import secrets
from pathlib import Path


def kept_in(folder: Path) -> str:
    """The shop's secret key, made on the first start and readable by its owner alone."""
    path = folder / "secret-key"
    if not path.exists() or not path.stat().st_size:
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(50), encoding="ascii")
    return path.read_text(encoding="ascii")
