"""The sds command: a thin module per subcommand."""
