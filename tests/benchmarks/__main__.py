"""`python run.py benchmark`: prints the tables in docs/speed.md."""

import os
import platform

from tests.benchmarks import clicks, engine
from tests.browser.lab import find_chromium

print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
engine.report()
print()
if find_chromium():
    clicks.report()
else:
    print("No Chromium found, so clicks were not timed.")
