"""What the tests share: servers, photographs and stand-ins."""
