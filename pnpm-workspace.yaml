packages:
  - .
  - native
  - packages/*
  - benchmarks
  - examples
