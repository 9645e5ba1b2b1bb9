"""The MQTT broker: Mosquitto or amqtt as a child process, or one that is already running."""
