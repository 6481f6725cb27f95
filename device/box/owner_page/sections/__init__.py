"""One module for each section of the owner's page. One that has a `SECTION` is found by itself."""
