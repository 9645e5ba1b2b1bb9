"""The MQTT broker: Mosquitto or our own as a child process, or one that is already running."""
