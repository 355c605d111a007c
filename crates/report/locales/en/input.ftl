### Errors and warnings about files, archives and the search for maps.
