#!/usr/bin/env python
from parlor.__main__ import main

if __name__ == "__main__":
    main()
