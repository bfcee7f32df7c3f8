"""Installs the pretend GPU once a process has imported torch. One that never does pays nothing."""

import sys
from importlib import import_module
from importlib.machinery import PathFinder, SourceFileLoader


class _AfterTorch(SourceFileLoader):
    def exec_module(self, module):
        super().exec_module(module)
        import_module("tests.support.pretend_gpu.cuda").install()

    @staticmethod
    def find_spec(name, path, target=None):
        if name != "torch":
            return None
        spec = PathFinder.find_spec(name, path)
        spec.loader = _AfterTorch(name, spec.origin)
        return spec


sys.meta_path.insert(0, _AfterTorch)
