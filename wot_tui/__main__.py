import sys

from wot_tui.cli.main import main

sys.exit(main())
