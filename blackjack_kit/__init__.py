"""One unfair blackjack table, and the tools to find out how unfair it is."""

import lazy_loader

__version__ = "0.1.0"  # The build reads it from here.

# The public names are listed in __init__.pyi. Each loads when it is first used.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
