"""A real `scorpion serve` process on a loopback port."""

from benchmarks.rig.programs import free_port
from benchmarks.rig.server import QUICK, SCORPION, ServerProcess, http

__all__ = ["QUICK", "SCORPION", "ServerProcess", "free_port", "http"]
