"""The licences of all that the download holds."""

import json
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import Distribution, distributions
from pathlib import Path

_FOLDER = "licencas"
_LEFT_OUT = {"pip", "setuptools", "wheel", "packaging", "tk", "tzdata", "ca-certificates", "vc"}
"""They come with conda-forge's Python, and none of their files is copied."""
_LICENCE_FILE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)
_CODE = (".py", ".js", ".html")
_HEADING = "O Tento inclui estes programas. O texto de cada licença está na pasta de mesmo nome.\n"


@dataclass(frozen=True, slots=True)
class Part:
    name: str
    version: str
    licence: str
    texts: list[Path]
    """Or else its metadata, which names the licence and the authors."""


def write_licences(download: Path, runtime: Path, packages: Path) -> None:
    wheels = map(_of_a_wheel, distributions(path=[str(packages)]))
    lines = [_HEADING]
    for part in sorted([*_of_the_runtime(runtime), *wheels], key=lambda each: each.name.lower()):
        folder = download / _FOLDER / part.name
        folder.mkdir(parents=True)
        for number, text in enumerate(part.texts, 1):
            is_taken = (folder / text.name).exists()
            shutil.copy(text, folder / (f"{number}-{text.name}" if is_taken else text.name))
        lines.append(f"{part.name} {part.version}: {part.licence or 'veja a pasta'}")
    (download / _FOLDER / "LISTA.txt").write_text("\n".join(lines), "utf-8-sig", newline="\r\n")


def _of_the_runtime(runtime: Path) -> Iterator[Part]:
    for record in runtime.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if package["name"] not in _LEFT_OUT:
            about = Path(package["extracted_package_dir"], "info")
            texts = [*filter(Path.is_file, about.glob("licenses/**/*"))] or [about / "about.json"]
            yield Part(package["name"], package["version"], package["license"], texts)


def _of_a_wheel(wheel: Distribution) -> Part:
    """Texts are sought in all its files, for the fonts, scripts and libraries that it bundles."""
    files = [(file, Path(str(file.locate()))) for file in wheel.files or ()]
    texts = [
        path
        for file, path in files
        if _LICENCE_FILE.search(str(file)) and path.suffix not in _CODE and path.exists()
    ]
    about = wheel.metadata
    classifiers = [each for each in about.get_all("Classifier", []) if each.startswith("License")]
    stated = [
        *about.get_all("License-Expression", []),
        *(each.rpartition(" :: ")[2] for each in classifiers),
        *(each.splitlines()[0] for each in about.get_all("License", []) if each),
    ]
    metadata = [path for file, path in files if file.name == "METADATA"]
    return Part(wheel.name, wheel.version, next(iter(stated), ""), texts or metadata)
