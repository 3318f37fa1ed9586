# The C functions take neighbouring numbers of one type, and the wrapper keeps their order.
Checks: "-*,bugprone-*,performance-*,-bugprone-easily-swappable-parameters"
WarningsAsErrors: "*"
HeaderFilterRegex: "\\.hpp$"
