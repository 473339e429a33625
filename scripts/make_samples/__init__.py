"""Makes the bundled samples. `samples/README.md` lists what must be installed first."""

Sample = dict[str, str | list[str]]
