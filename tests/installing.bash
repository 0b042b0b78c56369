# For the tests of what `make install` gives.

# project_make ARGUMENT...: runs make on the build under test, and fails if that must compile.
# Nothing of the environment gets through, where a packager may have named the real folders.
project_make() {
    local source=${SOURCE:-$ROOT}
    env -i PATH="$PATH" HOME="$HOME" TMPDIR="${BATS_TEST_TMPDIR:-$BATS_FILE_TMPDIR}" \
        make -s -C "$source" BUILD="${BUILD#"$source"/}" FRESH_MAKE=false "$@"
}
