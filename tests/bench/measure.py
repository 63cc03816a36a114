"""Times a command several times, and prints its median milliseconds and peak MiB.

Usage: measure.py exit|drawn RUNS COMMAND...   where {} in the command stands for a glyph that differs each run.
"""

import ctypes
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable


def terrain_watcher() -> Callable[[], bool]:
    """Says whether the middle of the screen shows both water and forest."""
    x11, pointer = ctypes.CDLL("libX11.so.6"), ctypes.c_void_p
    x11.XOpenDisplay.restype = x11.XGetImage.restype = x11.XDefaultRootWindow.restype = pointer
    display = pointer(x11.XOpenDisplay(None))
    root = pointer(x11.XDefaultRootWindow(display))

    def shows_terrain() -> bool:
        image = pointer(x11.XGetImage(display, root, 450, 350, 400, 1, ctypes.c_ulong(-1), 2))
        pixels = [(x11.XGetPixel(image, x, 0) & 0xFFFFFF).to_bytes(3, "big") for x in range(400)]
        x11.XDestroyImage(image)
        return any(b > r + 40 and b > g + 15 for r, g, b in pixels) and any(
            g > r + 25 and g > b + 25 for r, g, b in pixels
        )

    return shows_terrain


def run_once(command: list[str], is_drawn: Callable[[], bool] | None) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as home:
        settings = os.environ | {"XDG_CONFIG_HOME": home, "XDG_STATE_HOME": home, "XDG_DATA_HOME": home}
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=settings)
        if is_drawn:
            while not is_drawn() and time.perf_counter() < start + 20:
                time.sleep(0.004)
            elapsed = time.perf_counter() - start
            process.kill()
        _, status, usage = os.wait4(process.pid, 0)
        if not is_drawn:
            elapsed = time.perf_counter() - start
        # The stock world has an error, for which check exits with 1.
        has_failed = os.waitstatus_to_exitcode(status) not in ((0, 1) if "check" in command else (0,))
        if (has_failed and not is_drawn) or (is_drawn and elapsed >= 20):
            sys.exit(f"{command} failed")
        time.sleep(0.2 if is_drawn else 0)
        return elapsed * 1000, usage.ru_maxrss / 1024


watcher = terrain_watcher() if sys.argv[1] == "drawn" else None
runs = [
    run_once([word.replace("{}", ("~~", "[]")[run % 2]) for word in sys.argv[3:]], watcher)
    for run in range(int(sys.argv[2]))
]
print(*(statistics.median(column) for column in zip(*runs)))
