"""The speed benchmark. Run it with ``tox -e bench``; it is no part of the tests."""
