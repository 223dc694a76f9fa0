pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

latchkey_tests(files SUITES files LINKS latchkey::files PkgConfig::libzip)
