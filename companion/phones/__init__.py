"""The front end for phones: a web server, and the page that it serves."""
