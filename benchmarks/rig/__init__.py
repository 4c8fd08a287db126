"""What the benchmarks and the tests both use to play games and to run the program."""
