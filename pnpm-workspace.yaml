packages:
  - .
  - native
  - packages/*
  - benchmarks
