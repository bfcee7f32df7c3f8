"""The tests, in the folders of the code that they test. `integration` runs whole deployments."""
