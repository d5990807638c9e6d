"""The cells and tables that the race prints."""

from collections.abc import Iterable

Row = list[str]


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms" if seconds < 0.1 else f"{seconds:.2f} s"


def memory(size: int) -> str:
    return f"{size / 2**20:.0f} MiB"


def print_table(title: str, header: Row, rows: Iterable[Row]) -> None:
    """Print each row as soon as it is measured, and nothing at all if there is none."""
    for index, row in enumerate(rows):
        if index == 0:
            print(f"\n## {title}\n")
            print_row(header)
            print_row(["---"] * len(header))
        print_row(row)


def print_row(row: Row) -> None:
    print("|", " | ".join(row), "|", flush=True)
