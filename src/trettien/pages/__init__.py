"""What both front ends share: the pages, their keys, and what each key asks of the host."""
