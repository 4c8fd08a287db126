"""What each device sees and may tap. Nothing here changes anything."""
