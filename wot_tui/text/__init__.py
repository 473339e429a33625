"""Pure text: decoding it, finding the art in it, making it safe to show."""
