"""The no-install site: the course as static files, with Python running in the browser."""
