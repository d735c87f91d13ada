"""Reading what a class sends in: result codes, chats and forms."""
