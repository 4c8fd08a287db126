"""What the host has said and asked. Only `Conversation` changes it."""
