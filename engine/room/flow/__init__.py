"""What happens to several parts at once. Commands and timers are both made of these steps."""
