"""What both front ends share: which key or answer asks the host for which action."""
