from memhouse.cli import main

main()
