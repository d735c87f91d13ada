from blackjack_kit.cli import main

raise SystemExit(main())
