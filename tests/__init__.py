"""The tests, in the folders of the code that they test. `integration` runs whole deployments."""

from whatsit.system.process import tune_process

tune_process()  # Before the fixtures import torch, which is slower with the collector's defaults.
