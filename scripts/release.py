"""Makes the release archive for this system in target/dist, and tries it in an empty folder.

It holds the program, the examples, the manual and the licences. Needs Python 3.11 and Rust.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
SHIPPED = ["README.md", "CHANGELOG.md", "LICENSE", "docs", "experiments", "reports/example"]
PROGRAM = "neuronlab.exe" if sys.platform == "win32" else "neuronlab"
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
# Where Debian and Ubuntu keep the terms of the C library, which the Linux program has built in.
GLIBC_TERMS = [Path("/usr/share/doc/libc6/copyright"), Path("/usr/share/common-licenses/LGPL-2.1")]


def output_of(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def build(target_folder: Path) -> Path:
    """With the C runtime built in, except on macOS, which always has it."""
    command = ["cargo", "rustc", "--release", "--locked", "--bin", "neuronlab", "--", "-Cstrip=symbols"]
    static = "-Ctarget-feature=+crt-static"
    environment = dict(os.environ)
    if sys.platform == "linux":
        command.append(static)
    elif sys.platform == "win32":
        # Here the dependencies' C code must be compiled for it too.
        environment["RUSTFLAGS"] = static
    subprocess.run(command, cwd=ROOT, env=environment, check=True)
    return target_folder / "release" / PROGRAM


def crate_notices(packages: list[dict[str, Any]]) -> str:
    """The crates that are compiled in, and then each distinct licence text once."""
    tree = output_of("cargo", "tree", "--locked", "--edges", "normal,no-proc-macro", "--prefix", "none")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    lines: list[str] = []
    holders: dict[str, list[str]] = {}
    for package in packages:
        if (package["name"], f"v{package['version']}") not in used:
            continue
        name = f"{package['name']} {package['version']}"
        facts = [package["license"], package["repository"], *package["authors"]]
        lines.append(f"{name}: {'; '.join(filter(None, facts))}")
        for file in sorted(Path(package["manifest_path"]).parent.rglob("*")):
            if file.is_file() and LICENCE_FILE.match(file.name) and file.suffix != ".rs":
                holders.setdefault(file.read_text(encoding="utf-8", errors="replace").strip(), []).append(name)
    texts = [f"{'=' * 80}\n{', '.join(names)}\n{'=' * 80}\n\n{text}" for text, names in holders.items()]
    heading = (
        "neuronlab is built with these Rust crates. The licence texts that they ship follow the list.\n"
        "A crate that ships none is under the standard text of the licence that it names, which is among them."
    )
    return "\n\n".join([heading, "\n".join(lines), *texts]) + "\n"


def write_notices(folder: Path, packages: list[dict[str, Any]]) -> None:
    folder.mkdir()
    (folder / "crates.txt").write_text(crate_notices(packages), encoding="utf-8")
    for font in (ROOT / "templates/fonts").glob("*-LICENSE"):
        shutil.copy(font, folder / f"font-{font.name}.txt")
    sysroot = Path(output_of("rustc", "--print", "sysroot").strip())
    shutil.copy(sysroot / "share/doc/rust/COPYRIGHT-library.html", folder / "rust-library.html")
    if sys.platform == "linux":
        (folder / "glibc.txt").write_bytes(b"\n".join(file.read_bytes() for file in GLIBC_TERMS))


def try_out(archive: Path, name: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        shutil.unpack_archive(archive, scratch)
        unpacked = Path(scratch, name)
        empty = Path(scratch, "empty")
        empty.mkdir()
        for arguments in [
            ["run", str(unpacked / "experiments/lab.toml")],
            ["verify", "--strict", "reports/lab"],
            ["verify", "--strict", str(unpacked / "reports/example")],
        ]:
            subprocess.run([str(unpacked / PROGRAM), *arguments], cwd=empty, check=True)


def main() -> None:
    host = output_of("rustc", "--print", "host-tuple").strip()
    metadata = json.loads(output_of("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", host))
    version = next(package["version"] for package in metadata["packages"] if package["name"] == "neuronlab")
    name = f"neuronlab-{version}-{host}"
    target_folder = Path(metadata["target_directory"])
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        folder.mkdir()
        shutil.copy(build(target_folder), folder)
        for path in SHIPPED:
            if (ROOT / path).is_dir():
                shutil.copytree(ROOT / path, folder / path)
            else:
                shutil.copy(ROOT / path, folder)
        write_notices(folder / "third-party", metadata["packages"])
        kind = "zip" if sys.platform == "win32" else "gztar"
        archive = Path(shutil.make_archive(str(target_folder / "dist" / name), kind, scratch, name))
    try_out(archive, name)
    print(archive)


if __name__ == "__main__":
    main()
