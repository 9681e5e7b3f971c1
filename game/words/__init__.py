"""Facts in, sentences out: the only package that knows a language."""
