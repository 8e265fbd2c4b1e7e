"""The former home of these two."""

from .echo import printable as printable
from .keyboard import drawnow as drawnow
