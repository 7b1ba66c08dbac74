"""Builds the Windows download on Linux: a zip with Trettien.cmd, and a Python beside it.

    python3 tools/build_windows.py OUT.zip    builds it, from the wheels in windows.lock
    python3 tools/build_windows.py --lock     writes windows.lock anew, with the newest wheels

It needs micromamba, which fetches Python from conda-forge.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

ROOT = Path(__file__).resolve().parents[1]
LOCK = ROOT / "tools" / "windows.lock"
PYTHON = "3.11"
FOR_WINDOWS = ("--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:")
MOST_BYTES = 40_000_000

# What is taken from each conda package. All DLLs go beside python.exe, where Windows finds them.
FROM_CONDA = {
    "python": ("python.exe", "python3*.dll", "DLLs/*.pyd", "Lib/**/*.py"),
    "bzip2": ("Library/bin/libbz2.dll",),
    "libexpat": ("Library/bin/libexpat.dll",),
    "libffi": ("Library/bin/ffi-*.dll",),
    "liblzma": ("Library/bin/liblzma.dll",),
    "libzlib": ("zlib.dll",),
    "openssl": ("Library/bin/libcrypto-*.dll", "Library/bin/libssl-*.dll"),
    "ucrt": ("ucrtbase.dll",),  # Windows 10 has its own, but numpy crashes on Wine's.
    "vc14_runtime": ("vcruntime140.dll", "vcruntime140_1.dll"),
}
UNUSED = (
    "DLLs/*test*", "DLLs/_sqlite3.pyd", "DLLs/_tkinter.pyd",
    "Lib/distutils", "Lib/ensurepip", "Lib/idlelib", "Lib/lib2to3", "Lib/pydoc_data",
    "Lib/sqlite3", "Lib/test", "Lib/tkinter", "Lib/turtledemo", "Lib/venv",
    "Lib/site-packages/bin", "Lib/site-packages/numpy/**/tests", "Lib/site-packages/**/*.pyi",
)  # fmt: skip

# It is ASCII, since cmd reads a script in the console's code page, whichever that is.
LAUNCHER = r"""@echo off
setlocal
if not exist "%~dp0program\python.exe" goto still_zipped
"%~dp0program\python.exe" -I -m trettien %*
set status=%errorlevel%
rem After a double click, the window would close before an error could be read.
if not %status%==0 if "%~1"=="" pause
exit /b %status%

:still_zipped
echo Unpack the zip first: right-click it and choose Extract All.
echo Pakk ut zip-filen: hoeyreklikk paa den og velg Pakk ut alle.
echo Pak het zip-bestand eerst uit: klik er met rechts op en kies Alles uitpakken.
echo Entpacke zuerst die Zip-Datei: Rechtsklick darauf, dann Alle extrahieren.
pause
exit /b 1
"""


def main(arguments):
    if len(arguments) != 1 or not (arguments == ["--lock"] or arguments[0].endswith(".zip")):
        sys.exit(__doc__)
    if not shutil.which("micromamba"):
        sys.exit("This needs micromamba, to fetch a Python for Windows from conda-forge.")
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        # Bytecode must come from the same Python version as runs it, which this one may not be.
        python = conda_python(scratch / "linux") / "bin" / "python"
        if arguments == ["--lock"]:
            write_lock(python, scratch)
        else:
            build(python, scratch, Path(arguments[0]))


def build(python, scratch, out):
    out.parent.mkdir(parents=True, exist_ok=True)
    program = scratch / "program"
    copy_python(conda_python(scratch / "windows", "--platform", "win-64"), program)
    install_wheels(python, scratch / "wheels", program / "Lib" / "site-packages")
    for pattern in UNUSED:
        for path in list(program.glob(pattern)):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    # Unpacking changes the files' times, which would make ordinary bytecode look stale.
    unchecked = ("--invalidation-mode", "unchecked-hash")
    run(python, "-I", "-m", "compileall", "-q", *unchecked, "-s", scratch, program)
    with ZipFile(out, "w", ZIP_DEFLATED, compresslevel=9, strict_timestamps=False) as archive:
        archive.writestr("Trettien.cmd", LAUNCHER.replace("\n", "\r\n"))
        for path in sorted(program.rglob("*")):
            archive.write(path, path.relative_to(scratch))
    print(f"{out}: {out.stat().st_size / 1e6:.1f} MB")
    if out.stat().st_size > MOST_BYTES:
        sys.exit(f"That is over the limit of {MOST_BYTES / 1e6:.0f} MB.")


def conda_python(prefix, *options):
    channel = ("--override-channels", "--channel", "conda-forge")
    run("micromamba", "create", "-qy", "-p", prefix, *channel, *options, f"python={PYTHON}", "pip")
    return prefix


def copy_python(prefix, program):
    """Copy the parts of a conda environment that the game needs, each with its licence."""
    records = [json.loads(path.read_bytes()) for path in prefix.glob("conda-meta/*.json")]
    unpacked = {record["name"]: Path(record["extracted_package_dir"]) for record in records}
    for name, patterns in FROM_CONDA.items():
        shutil.copytree(unpacked[name] / "info" / "licenses", program / "licences" / name)
        for pattern in patterns:
            paths = list(unpacked[name].glob(pattern))
            if not paths:
                sys.exit(f"conda-forge's {name} no longer has {pattern}. Correct FROM_CONDA.")
            for path in paths:
                place = path.name if path.suffix == ".dll" else path.relative_to(unpacked[name])
                (program / place).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(path, program / place)


def install_wheels(python, wheels, target):
    """Install the game and the locked wheels. It fails if pyproject.toml has outgrown the lock."""
    pip(python, "download", *FOR_WINDOWS, "--require-hashes", "-r", LOCK, "--dest", wheels)
    pip(python, "wheel", "--no-deps", "--wheel-dir", wheels, ROOT)
    options = ("--no-index", "--no-compile", "--root-user-action=ignore", "--target", target)
    pip(python, "install", *FOR_WINDOWS, *options, *sorted(wheels.iterdir()))
    for origin in target.glob("*.dist-info/direct_url.json"):  # It names the scratch folder.
        origin.unlink()


def write_lock(python, scratch):
    report = scratch / "report.json"
    options = ("--dry-run", "--ignore-installed", "--report", report, "--target", scratch / "none")
    pip(python, "install", *FOR_WINDOWS, *options, ROOT)
    lines = [
        f"{wheel['metadata']['name'].lower()}=={wheel['metadata']['version']} "
        f"--hash=sha256:{wheel['download_info']['archive_info']['hashes']['sha256']}\n"
        for wheel in json.loads(report.read_bytes())["install"]
        if not wheel["requested"]
    ]
    heading = "# The wheels in the Windows download. `build_windows.py --lock` writes this file.\n"
    LOCK.write_text(heading + "".join(sorted(lines)))


def pip(python, *arguments):
    run(python, "-I", "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)


def run(*command):
    if subprocess.call(command):
        sys.exit("The build failed, for the reason above.")


if __name__ == "__main__":
    main(sys.argv[1:])
