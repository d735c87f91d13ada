"""Pictures and sentences: state goes in, HTML or SVG comes out, and nothing changes."""
