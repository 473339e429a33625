"""The assistant that needs no model: it drafts from templates and reads with OCR."""
